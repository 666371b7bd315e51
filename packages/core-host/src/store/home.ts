import { dshHomePath } from '@deepseek-ai/dsh-home-paths'

type FolderName =
  'cache' | 'elements' | 'handles' | 'history' | 'images' | 'paid' | 'thumbnails' | 'transcripts' | 'usage'

/** Our private folders under the host's home. */
export function privateFolder(name: FolderName): string {
  return dshHomePath('dsh-image', name)
}
