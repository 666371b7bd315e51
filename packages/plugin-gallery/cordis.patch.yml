- insert:
    - id: image-gallery
      name: "@dsh-image/plugin-gallery"
