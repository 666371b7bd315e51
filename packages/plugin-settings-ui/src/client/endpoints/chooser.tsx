import { Button, wordsOf } from '@dsh-image/core-host/client'
import type { EndpointPreset } from '@dsh-image/core-host/section-page'
import { useEffect, useState } from 'react'
import type { HostModel, SectionView } from '../../wire.ts'
import { useApp } from '../app.ts'
import type { Draft } from '../snapshot.ts'

type Choice = [label: string, start: Partial<Draft>]

/** Where a new endpoint starts from. Choosing only fills in a draft: nothing is sent to the provider. */
export function ProviderChooser({
  section,
  onChoose,
}: {
  section: SectionView
  onChoose(start: Partial<Draft>): void
}) {
  const { ctx, words, store } = useApp()
  const [hostModels, setHostModels] = useState<HostModel[]>([])
  const takesHostModels = Boolean(section.fields.endpoints?.fields?.hostProvider)
  useEffect(() => {
    // A host that cannot be reached is already reported above the list.
    if (takesHostModels) store.call('hostModels', {}).then(setHostModels, () => {})
  }, [store, takesHostModels])

  const choiceOf = ({ name, nameZh = name, baseUrl, model, values }: EndpointPreset): Choice => [
    wordsOf(ctx, { en: name, zh: nameZh }),
    // Capitals mark a part that the user must replace, so such an address is only shown as an example.
    /[A-Z]/.test(baseUrl) ? { exampleUrl: baseUrl } : { typed: { baseUrl, model, ...values } },
  ]
  const { presets } = section
  const isLocal = ({ baseUrl }: { baseUrl: string }) => baseUrl.startsWith('http://localhost')
  const groups: [string, Choice[]][] = [
    [words.cloud, presets.filter((each) => !isLocal(each)).map(choiceOf)],
    [words.ownServer, [...presets.filter(isLocal).map(choiceOf), [words.custom, {}]]],
    [words.hostModels, hostModels.map((model) => [`${model.model} · ${model.hostProvider}`, { typed: { ...model } }])],
  ]
  return (
    <div className="dshs-editor">
      {groups
        .filter(([, choices]) => choices.length > 0)
        .map(([title, choices]) => (
          <fieldset key={title} className="dshs-choices">
            <legend>{title}</legend>
            {choices.map(([label, start]) => (
              <Button key={label} onClick={() => onChoose(start)}>
                {label}
              </Button>
            ))}
          </fieldset>
        ))}
    </div>
  )
}
