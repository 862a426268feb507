version: "2"
run:
  build-tags: [e2e]
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, gocritic, intrange, nilerr, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    depguard:
      rules:
        loops:
          files: ["${base-path}/loops/**", "!$test"]
          deny:
            - {pkg: mynah/hal, desc: loops imports nothing of ours}
            - {pkg: mynah/voice, desc: loops imports nothing of ours}
            - {pkg: mynah/sync, desc: loops imports nothing of ours}
            - {pkg: mynah/device, desc: loops imports nothing of ours}
            - {pkg: mynah/board-configs, desc: loops imports nothing of ours}
            - {pkg: os, desc: loops has no disk}
            - {pkg: net, desc: loops has no network}
            - {pkg: sync, desc: loops has no goroutines}
        hal-and-boards:
          files: ["${base-path}/hal/**", "${base-path}/board-configs/**"]
          deny:
            - {pkg: mynah/loops, desc: imports nothing of ours}
            - {pkg: mynah/voice, desc: imports nothing of ours}
            - {pkg: mynah/sync, desc: imports nothing of ours}
            - {pkg: mynah/device, desc: imports nothing of ours}
        hal:
          files: ["${base-path}/hal/**"]
          deny:
            - {pkg: mynah/board-configs, desc: imports nothing of ours}
        boards:
          files: ["${base-path}/board-configs/**"]
          deny:
            - {pkg: mynah/hal, desc: imports nothing of ours}
        voice:
          files: ["${base-path}/voice/**"]
          deny:
            - {pkg: mynah/hal, desc: voice imports only loops}
            - {pkg: mynah/sync, desc: voice imports only loops}
            - {pkg: mynah/device, desc: voice imports only loops}
            - {pkg: mynah/board-configs, desc: voice imports only loops}
        sync:
          files: ["${base-path}/sync/**"]
          deny:
            - {pkg: mynah/hal, desc: sync imports only loops}
            - {pkg: mynah/voice, desc: sync imports only loops}
            - {pkg: mynah/device, desc: sync imports only loops}
            - {pkg: mynah/board-configs, desc: sync imports only loops}
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
