import { randomBytes } from 'node:crypto'
import type { CredentialRef } from '@deepseek-ai/dsh-credentials'
import { problemError } from '@dsh-image/core-protocols'
import { hostFileOf } from '../compat/settings-file.ts'
import type { Context } from '../host-types.ts'
import { rawSections } from './write.ts'

const OWN_NAME = /DSH_IMAGE_KEY_[0-9A-F]{12}/g

/** Puts a key in the host's credential store, under a new name so that it replaces no other. Returns `cred:NAME`. */
export async function storeKey(ctx: Context, key: string): Promise<string> {
  const credentials = ctx.get('credentials')
  if (!credentials) throw problemError({ path: 'apiKey', code: 'no-key-store' })
  const name = `DSH_IMAGE_KEY_${randomBytes(6).toString('hex').toUpperCase()}`
  await credentials.set(name as CredentialRef, key)
  return `cred:${name}`
}

/** Whether an `apiKey` names a key that `storeKey` made. */
export const isOwnKey = (apiKey: string) => apiKey.search(OWN_NAME) >= 0

/** Deletes those keys named anywhere in `former` that `storeKey` made and that no setting names any more. */
export async function dropUnusedKeys(ctx: Context, former: unknown): Promise<void> {
  // The file also holds the sections of plugins that are not loaded, and endpoints that are commented out.
  const { document, text } = hostFileOf(ctx)
  const inUse = JSON.stringify([rawSections(ctx), document, text])
  for (const name of new Set(JSON.stringify(former ?? null).match(OWN_NAME))) {
    if (!inUse.includes(name)) await ctx.get('credentials')?.unset(name as CredentialRef)
  }
}
