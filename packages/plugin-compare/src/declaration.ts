import { declarationOf } from '@dsh-image/core-host'
import { compareImages } from './tool.ts'

export default declarationOf(compareImages)
