- insert:
    - id: image-pdf
      name: "@dsh-image/plugin-pdf"
