import type { CredentialRef } from '@deepseek-ai/dsh-credentials'
import type { KeySources } from '@dsh-image/core-protocols'
import type { Context } from '../host-types.ts'

/** Looks up `env:` and `cred:` names per call. Some headless hosts have no credential store, only the environment. */
export function keySources(ctx: Context): KeySources {
  const env = async (name: string) => ctx.get('launchEnvironment')?.get(name)?.value ?? process.env[name]
  return {
    env,
    async cred(name) {
      const credentials = ctx.get('credentials')
      return credentials ? (await credentials.resolve(name as CredentialRef))?.value : env(name)
    },
  }
}
