import { Icon, IconButton } from '@dsh-image/core-host/client'
import { useState } from 'react'
import { useApp } from './app.ts'
import { Choice, Modal } from './controls.tsx'
import { Images } from './images.tsx'
import { UsageView } from './usage.tsx'

/** The gallery's entry in the host's sidebar. Nothing is asked of the server until it is opened. */
export function Launcher({ wide }: { wide: boolean }) {
  const { words } = useApp()
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <button
        type="button"
        className="dshg-launcher"
        data-wide={wide}
        title={wide ? undefined : words.gallery}
        aria-label={words.gallery}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="gallery" />
        {wide && words.gallery}
      </button>
      {isOpen && <Gallery onClose={() => setOpen(false)} />}
    </>
  )
}

function Gallery({ onClose }: { onClose(): void }) {
  const { words } = useApp()
  const [view, setView] = useState<'images' | 'usage'>('images')
  const views = (['images', 'usage'] as const).map((value) => ({ value, text: words[value] }))
  return (
    <Modal className="dshg-gallery" label={words.gallery} onClose={onClose}>
      <header>
        <h2>{words.gallery}</h2>
        <Choice label={words.gallery} options={views} value={view} onChange={setView} />
        <IconButton icon="close" label={words.close} onClick={onClose} />
      </header>
      {view === 'images' ? <Images onLeave={onClose} /> : <UsageView />}
    </Modal>
  )
}
