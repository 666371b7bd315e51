import { CST, Lexer } from 'yaml'

/** The comments of one YAML text that another lacks. */
export function lostComments(before: string, after: string): string[] {
  const left = commentsOf(after)
  return commentsOf(before).filter((comment) => {
    const index = left.indexOf(comment)
    if (index >= 0) left.splice(index, 1)
    return index < 0
  })
}

function commentsOf(text: string): string[] {
  const tokens = [...new Lexer().lex(text)]
  // The text of a scalar may start with "#" too.
  return tokens
    .filter((token, index) => token.startsWith('#') && tokens[index - 1] !== CST.SCALAR)
    .map((comment) => comment.trimEnd())
}
