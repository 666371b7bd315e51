# For dsh 0.1.7 and later. Older releases read agent.cordis.yml and preset.yml.
- insert:
    - id: preset-look
      name: "@deepseek-ai/dsh-agent-preset"
      config:
        id: look
        name: Look / 看图
        description: >-
          Finds and reads images. It has no shell, editor or image generation.
        plugins:
          - id: persona
            name: "@deepseek-ai/dsh-persona"
            config:
              prefix: You answer questions about the images in the working directory. You change no files.
          - id: tool-fs-search
            name: "@deepseek-ai/dsh-tool-fs-search"
            config:
              sampleOverCapGlobResults: false
          - id: image-understand
            name: "@dsh-image/plugin-understand"
          - id: read-only
            name: dsh-image-preset-look/read-only.mjs
