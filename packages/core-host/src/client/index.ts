export { showImageCard } from './card.tsx'
export { type Channel, openChannel } from './compat/channel.ts'
export { openConversation, sendMessage, useOpenConversation } from './compat/conversation.ts'
export { addStyles, type ClientContext, useWords, whenReady, wordsOf } from './page.ts'
