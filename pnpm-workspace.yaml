packages:
  - packages/*

# Each package lists its own build tool, because a git install runs `prepack` without the root's tools on PATH.
catalog:
  tsup: 9.0.0

# scripts/setup.mjs picks pnpm and installs, so pnpm itself never has to reach the network to run a script.
pmOnFail: ignore
verifyDepsBeforeRun: false

# Plugins take the host's packages as optional peers; their types come from the one installed host.
publicHoistPattern:
  - "@deepseek-ai/*"

# Host 0.1.0-rc.8 crashes at web boot with the newer Cordis packages that its ranges allow.
overrides:
  "@deepseek-ai/cordis": 4.0.1
  "@deepseek-ai/cordis-plugin-group": 1.0.1
  "@deepseek-ai/cordis-plugin-hmr": 1.0.16
  "@deepseek-ai/cordis-plugin-include": 1.0.6
  "@deepseek-ai/cordis-plugin-loader": 1.0.2
  "@deepseek-ai/cordis-plugin-timer": 1.1.3

allowBuilds:
  "@deepseek-ai/dsh-subprocess-local": true
  "@google/genai": false
  esbuild: true
  koffi: true
  node-pty: true
  protobufjs: false
