- insert:
    - id: image-video
      name: "@dsh-image/plugin-video"
