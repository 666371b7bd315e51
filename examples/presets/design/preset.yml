name: Design / 设计
description: Builds pages to match a design. It edits files, captures pages, and reads, compares, edits and makes images.
