- id: persona
  name: "@deepseek-ai/dsh-persona"
  config:
    text: &persona >-
      You are a front-end engineer working in {{cwd}}. After each change, capture the page, compare it with the
      design, and read the regions that differ.
    # Newer hosts read this name.
    prefix: *persona

- id: tool-bash
  name: "@deepseek-ai/dsh-tool-bash"
  disabled: !!js process.platform === 'win32'

- id: tool-pwsh
  name: "@deepseek-ai/dsh-tool-pwsh"
  disabled: !!js process.platform !== 'win32'

- id: tool-jobs
  name: "@deepseek-ai/dsh-tool-jobs"

- id: tool-fs
  name: "@deepseek-ai/dsh-tool-fs"

- id: tool-fs-search
  name: "@deepseek-ai/dsh-tool-fs-search"
  config:
    sampleOverCapGlobResults: false

- id: image-understand
  name: "@dsh-image/plugin-understand"

- id: image-screenshot
  name: "@dsh-image/plugin-screenshot"

- id: image-compare
  name: "@dsh-image/plugin-compare"

- id: image-edit
  name: "@dsh-image/plugin-edit"

- id: image-generate
  name: "@dsh-image/plugin-generate"
  config:
    outputDir: design/assets
