// Until the model calls a tool, the host needs only its name and schemas. So its code is not loaded at boot.
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'

/** What the host tells the model about a tool. It is plain JSON. */
export interface ToolDeclaration extends Pick<ToolDefinition, 'name' | 'description' | 'parameters'> {
  resultSchema: ToolDefinition['output']['schema']
}

/** For the default export of a plugin's `declaration.ts`. The build replaces that file with its value. */
export function declarationOf(define: (execute: never) => ToolDefinition): ToolDeclaration {
  const { name, description, parameters, output, execute: _execute, ...others } = define(undefined as never)
  const [lost] = Object.keys(others)
  if (lost) throw new Error(`${name} is deferred, so the host would never see its ${lost}. Set that in index.ts.`)
  return { name, description, parameters, resultSchema: output.schema }
}

/**
 * Stands for the tool that `define` gives, and calls `define` only when the tool is first called. Its calls run in
 * parallel, unless `isConcurrencySafe` is replaced.
 */
export function deferTool(declaration: ToolDeclaration, define: () => Promise<ToolDefinition>): ToolDefinition {
  const { resultSchema, ...declared } = declaration
  let tool: ToolDefinition | undefined

  function output(): ToolDefinition['output'] {
    // Only another plugin that answers in the tool's place can cause this.
    if (!tool) throw new Error(`${declared.name} has not run, so it has no result to show.`)
    return tool.output
  }

  return {
    ...declared,
    output: {
      schema: resultSchema,
      render: (args, value) => output().render(args, value),
      presentationMeta: (args, value) => output().presentationMeta?.(args, value) ?? null,
    },
    isConcurrencySafe: () => true,
    async execute(args, exec) {
      tool ??= await define()
      return tool.execute(args, exec)
    },
  }
}
