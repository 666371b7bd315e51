export { openAnimation } from './animation.ts'
export { checkFfmpeg } from './check.ts'
export { openVideo } from './video.ts'
