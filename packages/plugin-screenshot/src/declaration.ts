import { declarationOf } from '@dsh-image/core-host'
import { screenshotTool } from './tool.ts'

export default declarationOf(screenshotTool)
