import { dshHomePath } from '@deepseek-ai/dsh-home-paths'

/** Our private folders under the host's home. */
export function privateFolder(name: 'cache' | 'elements' | 'handles' | 'images'): string {
  return dshHomePath('dsh-image', name)
}
