- id: persona
  name: "@deepseek-ai/dsh-persona"
  config:
    text: &persona You answer questions about the images in {{cwd}}. You change no files.
    # Newer hosts read this name.
    prefix: *persona

- id: tool-fs-search
  name: "@deepseek-ai/dsh-tool-fs-search"
  config:
    sampleOverCapGlobResults: false

- id: image-understand
  name: "@dsh-image/plugin-understand"

- id: read-only
  name: ./read-only.mjs
