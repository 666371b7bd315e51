const en = {
  states: {
    reading: 'Reading…',
    waiting: 'Stopped before it was read',
    skipped: 'Skipped, and not read',
    unread: 'Nobody could read it',
    read: 'Turned into text',
  },
  readingImage: 'Reading the image…',
  readingEarlier: (count: number) => (count === 1 ? 'Reading an earlier image…' : `Reading ${count} earlier images…`),
  numbered: (number: number) => `Image ${number}`,
  transcript: 'Text given to the model',
  willRead: 'It will be read with your next message.',
  willRetry: 'It will be tried again with your next message.',
  skip: 'Skip',
  readNow: 'Read now',
  readAgain: 'Read again',
  afterTurn: 'Wait until this turn has ended',
  refused: 'That did not work. Try again in a moment.',
}

const zh: typeof en = {
  states: {
    reading: '正在识别…',
    waiting: '已停止，尚未识别',
    skipped: '已跳过，未识别',
    unread: '未能识别',
    read: '已转成文字',
  },
  readingImage: '正在识别图片…',
  readingEarlier: (count) => (count === 1 ? '正在识别之前的图片…' : `正在识别之前的 ${count} 张图片…`),
  numbered: (number) => `图片 ${number}`,
  transcript: '模型收到的文字',
  willRead: '发送下一条消息时会识别。',
  willRetry: '发送下一条消息时会重试。',
  skip: '跳过',
  readNow: '立即识别',
  readAgain: '重新识别',
  afterTurn: '请等本轮对话结束',
  refused: '操作未成功，请稍后再试。',
}

export const LINE_WORDS = { en, zh }
