- insert:
    - id: image-edit
      name: "@dsh-image/plugin-edit"
