import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{packages/*/,}test/**/*.test.ts'],
          testTimeout: 30_000,
          // No test may write to the developer's own home.
          env: { DSH_HOME: join(tmpdir(), 'dsh-image-unit-home') },
        },
      },
      {
        test: {
          name: 'host',
          include: ['{packages/*/,}test/**/*.e2e.ts'],
          globalSetup: 'packages/testkit/src/global-setup.ts',
          testTimeout: 120_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
})
