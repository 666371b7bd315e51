/** Such as "48.2 kB", with three digits at most. */
export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`
  // 999,500 bytes round to 1 MB, and not to 1000 kB.
  const power = Math.min(3, Math.floor(Math.log10(bytes * 1.0005) / 3))
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${'kMG'[power - 1]}B`
}
