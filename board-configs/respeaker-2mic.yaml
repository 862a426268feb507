description: Seeed ReSpeaker 2-Mics Pi HAT on a Raspberry Pi
microphone:
  device: plughw:CARD=seeed2micvoicec,DEV=0
  # One of the two: their average would dull a voice that comes from the side.
  channels: 2
  channel: 0
speaker:
  device: plughw:CARD=seeed2micvoicec,DEV=0
button:
  line: 17
  active_low: true
light:
  kind: apa102
  port: SPI0.1
  count: 3
  brightness: 8
