import { declarationOf } from '@dsh-image/core-host'
import { generateImage } from './tool.ts'

export default declarationOf(generateImage)
