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
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <rect x="1.25" y="4" width="11" height="10" rx="2" />
          <path d="M4.5 1.75h7.25a3 3 0 0 1 3 3v6M1.5 12l3-3 2.5 2.5 1.75-1.5L12 12.5M9 7h.01" />
        </svg>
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
        <button type="button" className="dshg-close" aria-label={words.close} title={words.close} onClick={onClose}>
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d="m3.5 3.5 9 9m0-9-9 9" />
          </svg>
        </button>
      </header>
      {view === 'images' ? <Images onLeave={onClose} /> : <UsageView />}
    </Modal>
  )
}
