import { declarationOf } from '@dsh-image/core-host'
import { editImage } from './tool.ts'

export default declarationOf(editImage)
