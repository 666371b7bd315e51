import { type Image, type Note, warning } from '@dsh-image/core-image'
import { at } from '@dsh-image/core-protocols'
import { type ApprovalCall, askApproval, hasFullAccess } from '../compat/approval.ts'
import type { Context } from '../host-types.ts'
import { hubOf } from '../hub.ts'
import { holdsAll } from '../settings/fields.ts'
import { screenReceiversOf } from '../store/handles.ts'
import { addToRecord, idOf } from '../store/records.ts'

/** Who may receive something that is made from `images`. Undefined if none of them shows the user's screen. */
export async function inheritedReceivers(images: Image[]): Promise<string[] | undefined> {
  const [first, ...others] = (await Promise.all(images.map(screenReceiversOf))).filter((list) => list !== undefined)
  return first?.filter((receiver) => others.every((list) => list.includes(receiver)))
}

/** Of `receivers`, those to which `images` may go. For a capture of the screen, the user is asked about any that they have not approved. */
export async function screenReceivers<T extends { label: string }>(
  ctx: Context,
  images: Image[],
  receivers: T[],
  call: ApprovalCall,
): Promise<{ allowed: T[]; refusal?: Note }> {
  const approved = await inheritedReceivers(images)
  const unapproved = [...new Set(receivers.map(({ label }) => label))].filter(
    (label) => approved && !approved.includes(label),
  )
  if (unapproved.length === 0 || hasFullAccess(ctx, call) || neverAsks(ctx)) return { allowed: receivers }

  const consent = await askApproval(ctx, call, {
    en: `Send a capture of your screen, or an image made from one, to: ${unapproved.join('; ')}.`,
    zh: `将你的屏幕截图（或由它得到的图片）发送给：${unapproved.join('；')}。`,
  })
  if (consent === 'allowed') {
    // If that cannot be recorded, the user is asked again next time.
    for (const image of images)
      if (await screenReceiversOf(image)) await addToRecord(idOf(image.sha256), { screen: unapproved }).catch(() => {})
    return { allowed: receivers }
  }
  const why =
    consent === 'denied' ? 'The user declined' : "That needs the user's approval, and nobody can be asked here"
  return {
    allowed: receivers.filter(({ label }) => !unapproved.includes(label)),
    refusal: warning(
      consent === 'denied' ? 'declined' : 'screen-not-sent',
      `The image shows the user's screen, and was not sent to ${unapproved.join('; ')}. ${why}. Do not try again or by other means unless they ask.`,
      { endpoints: unapproved },
    ),
  }
}

/** A preset's row has settings of its own, which must not decide for other conversations. So all rows have to agree. */
function neverAsks(ctx: Context): boolean {
  const rows = [...(hubOf(ctx).sections.get('image-screenshot')?.holders ?? [])].map(({ read }) => read())
  return rows.length > 0 && rows.every((row) => at(row.value, 'approval') === 'never' && !holdsAll(row))
}
