const PATHS = {
  // A picture inside a viewfinder.
  logo: 'M1.5 5V3.5a2 2 0 0 1 2-2H5m6 0h1.5a2 2 0 0 1 2 2V5m0 6v1.5a2 2 0 0 1-2 2H11m-6 0H3.5a2 2 0 0 1-2-2V11M4 11.2l2.7-3.4 2 2.4 1.3-1.4 2 2.4zM10.3 4.7a.8.8 0 1 0 0 1.6.8.8 0 0 0 0-1.6',
  gallery:
    'M3.25 4h7a2 2 0 0 1 2 2v6a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M4.5 1.75h7.25a3 3 0 0 1 3 3v6M1.5 12l3-3 2.5 2.5 1.75-1.5L12 12.5M9 7h.01',
  up: 'M8 13V3M4 7l4-4 4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  back: 'M10 3 5 8l5 5',
  plus: 'M8 2.5v11M2.5 8h11',
  close: 'm3.5 3.5 9 9m0-9-9 9',
}

export type IconName = keyof typeof PATHS

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="dshi-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
