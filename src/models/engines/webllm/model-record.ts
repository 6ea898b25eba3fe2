import type { ModelRecord } from '@mlc-ai/web-llm'
import { webLlmLibraryFile, webLlmRemoteFile } from '../../catalogue/remote-files.ts'
import { type AppConfig, sourceUrl } from '../../catalogue/source.ts'
import type { Precision, WebLlmModel } from '../../catalogue/types.ts'

/** Points WebLLM at our source. Both addresses are absolute, because it never caches a library at a relative one. */
export function modelRecord(model: WebLlmModel, precision: Precision, config: AppConfig, baseUrl: string): ModelRecord {
  const build = model.builds[precision]
  return {
    model_id: model.id,
    model: sourceUrl(webLlmRemoteFile(build, ''), config, baseUrl),
    model_lib: sourceUrl(webLlmLibraryFile(build), config, baseUrl),
    required_features: precision === 'f16' ? ['shader-f16'] : [],
    overrides: {
      context_window_size: model.contextTokens,
      // These models' templates are the message and nothing else. WebLLM fills one with `String.replace`, which would
      // turn "$$" into "$" and "$&" into the placeholder; without one it takes the message as it is.
      conv_config: { role_templates: {} },
    },
  }
}
