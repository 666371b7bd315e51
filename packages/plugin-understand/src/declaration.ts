import { declarationOf } from '@dsh-image/core-host'
import { understandImage } from './tool.ts'

export default declarationOf(understandImage)
