- insert:
    - id: image-autotranscribe
      name: "@dsh-image/plugin-autotranscribe"
    - id: image-fit-pastes
      name: "@dsh-image/plugin-autotranscribe/fit"

# The host's defaults refuse one HiDPI screen. Models that see are given a fitted copy of anything past them.
- id: attachment-local
  config:
    maxImageDimension: 16384
    maxImageBytes: 33554432
    maxImagePixels: 64000000
    # Newer hosts shrink what they store to these. Older ones ignore them.
    normalizedImageMaxDimension: 16384
    normalizedImageMaxBytes: 33554432
    normalizedImageMaxPixels: 64000000
