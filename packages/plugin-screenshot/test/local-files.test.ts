import { mkdir, symlink, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { lacks } from '@dsh-image/testkit'
import { describe, expect, test } from 'vitest'
import { usePages } from './pages.ts'
import { temporaryFolder } from './support.ts'

describe.skipIf(lacks('chromium'))('a local page', { timeout: 60_000 }, () => {
  const { capture } = usePages()
  const textOf = ({ elements }) => elements.texts.map(({ text }) => text).join('|')

  async function folderOf(files) {
    const folder = await temporaryFolder()
    for (const [name, content] of Object.entries(files)) {
      await mkdir(dirname(join(folder, name)), { recursive: true })
      await writeFile(join(folder, name), content)
    }
    const open = (name, workspace) =>
      capture(undefined, {
        url: pathToFileURL(join(folder, name)).href,
        workspace: workspace && join(folder, workspace),
      })
    return { folder, open }
  }

  test('a built folder runs its modules, at the path that its router expects', async () => {
    const { open } = await folderOf({
      'assets/main.js': 'document.body.append("the source")',
      'dist/index.html': '<script type="module" crossorigin src="/assets/main.js"></script><body>',
      'dist/assets/main.js': 'document.body.append("构建 " + location.pathname)',
    })
    const shot = await open('dist/index.html', '.')
    expect([textOf(shot), shot.page.url]).toEqual(['构建 /', expect.stringMatching(/^file:.*\/dist\/$/)])
  })

  test('a folder that was built for a base path is served at that path', async () => {
    const { open } = await folderOf({
      'dist/index.html': '<script type="module" src="/shop/admin/assets/main.js"></script><body>',
      'dist/assets/main.js': 'document.body.append(location.pathname)',
    })
    const shot = await open('dist/index.html', '.')
    expect([textOf(shot), shot.page.url]).toEqual(['/shop/admin/', expect.stringMatching(/^file:.*\/dist\/$/)])
  })

  test('reaches the workspace, and reads UTF-8 and GBK as a browser does from the disk', async () => {
    const { open } = await folderOf({
      'shared.js': 'document.write("shared")',
      'docs/a.html': '<p>订单</p><script src="../shared.js"></script>',
      'docs/gbk.html': Buffer.from('<meta charset="gbk">\xb6\xa9\xb5\xa5', 'latin1'),
    })
    expect([textOf(await open('docs/a.html', '.')), textOf(await open('docs/gbk.html', '.'))]).toEqual([
      '订单|shared',
      '订单',
    ])
  })

  test.each([
    ['the workspace', 'site'],
    ["the page's folder", 'elsewhere'],
  ])('shows no file outside %s, and no hidden one', async (limit, workspace) => {
    const { folder, open } = await folderOf({ 'private.txt': 'PRIVATE', 'site/.env': 'PRIVATE', 'site/own.txt': 'own' })
    const outside = join(folder, 'private.txt')
    await symlink(outside, join(folder, 'site/link.txt'))
    const sources = [
      'own.txt',
      '../private.txt',
      '..%2Fprivate.txt',
      outside,
      pathToFileURL(outside),
      'link.txt',
      '.env',
    ]
    await writeFile(join(folder, 'site/a.html'), sources.map((src) => `<iframe src="${src}"></iframe>`).join(''))
    const shot = await open('site/a.html', workspace)
    expect(textOf(shot)).toBe('own')
    expect(shot.page.consoleErrors).toEqual([expect.stringContaining('Not allowed to load local resource')])
    expect(shot.page.failedRequests.join('\n')).toContain(`link.txt: it is outside ${limit}`)
    expect(shot.page.failedRequests.join('\n')).toContain('.env: hidden files are not served')
  })
})
