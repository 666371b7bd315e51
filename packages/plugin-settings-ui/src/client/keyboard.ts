import { useEffect, useRef } from 'react'

const openQuestions: (() => void)[] = []

/** While `cancel` is given, Escape calls it and closes nothing else. Of several questions, the newest closes first. */
export function useEscape(cancel: (() => void) | undefined): void {
  const latest = useRef(cancel)
  latest.current = cancel
  const isOpen = Boolean(cancel)
  useEffect(() => {
    if (!isOpen) return
    const question = () => latest.current?.()
    function onKeyDown(event: KeyboardEvent) {
      if (event.key !== 'Escape' || event.isComposing || openQuestions.at(-1) !== question) return
      event.stopImmediatePropagation()
      question()
    }
    openQuestions.push(question)
    // The host's dialog listens on the document, so this has to come first.
    window.addEventListener('keydown', onKeyDown, { capture: true })
    return () => {
      openQuestions.splice(openQuestions.indexOf(question), 1)
      window.removeEventListener('keydown', onKeyDown, { capture: true })
    }
  }, [isOpen])
}

/** When a control of ours is removed while it has the focus, passes that to its field, card or section. Returns how to stop. */
export function keepFocus(): () => void {
  let ancestors: Element[] = []
  const observer = new MutationObserver(() => {
    if (ancestors[0]?.isConnected || document.activeElement !== document.body) return
    const nearest = ancestors.find((element) => element.isConnected)
    const successor =
      nearest?.closest('.dshs-field')?.querySelector('.dshs-input') ?? nearest?.closest('[tabindex="-1"]')
    if (successor instanceof HTMLElement) successor.focus({ preventScroll: true })
  })
  function onFocus(event: FocusEvent) {
    observer.disconnect()
    ancestors = event.composedPath().filter((target) => target instanceof Element)
    const root = ancestors[0]?.closest('.dshs')
    if (root) observer.observe(root, { childList: true, subtree: true })
  }
  document.addEventListener('focusin', onFocus)
  return () => {
    observer.disconnect()
    document.removeEventListener('focusin', onFocus)
  }
}
