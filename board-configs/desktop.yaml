description: Any Linux computer, with its default microphone and speaker
microphone:
  device: default
speaker:
  device: default
