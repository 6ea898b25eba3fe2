/** Llama and BERT written out as loops over the publisher's weights. It shares no code with the engines. */
export function weightsOf(file) {
  const length = Number(file.readBigUInt64LE(0))
  const header = JSON.parse(file.toString('utf8', 8, 8 + length))
  return (name) => {
    const {
      dtype,
      data_offsets: [start, end],
    } = header[name]
    const bytes = new Uint8Array(file.subarray(8 + length + start, 8 + length + end)).buffer
    return new Float32Array(
      dtype === 'F32' ? bytes : new Uint32Array(new Uint16Array(bytes)).map((bits) => bits << 16).buffer,
    )
  }
}

function dot(a, b, from = 0) {
  let sum = 0
  for (let at = 0; at < a.length; at++) sum += a[at] * b[from + at]
  return sum
}

const add = (rows, others) => rows.map((row, token) => row.map((value, at) => value + others[token][at]))
const rowOf = (table, index, width) => Float64Array.from(table.subarray(index * width, (index + 1) * width))
export const project = (rows, matrix, bias) =>
  rows.map((row) =>
    Float64Array.from(
      { length: matrix.length / row.length },
      (_, output) => dot(row, matrix, output * row.length) + (bias?.[output] ?? 0),
    ),
  )

export function attend(queries, keys, values, headSize, causal) {
  const sharing = queries[0].length / keys[0].length
  return queries.map((query, token) => {
    const mixed = new Float64Array(query.length)
    for (let head = 0; head < query.length / headSize; head++) {
      const from = Math.floor(head / sharing) * headSize
      const scores = keys
        .slice(0, causal ? token + 1 : undefined)
        .map((key) => dot(query.subarray(head * headSize, (head + 1) * headSize), key, from) / Math.sqrt(headSize))
      softmax(scores).forEach((share, other) => {
        for (let at = 0; at < headSize; at++) mixed[head * headSize + at] += share * values[other][from + at]
      })
    }
    return mixed
  })
}

export function softmax(scores) {
  const top = scores.reduce((most, score) => Math.max(most, score))
  const powers = Array.from(scores, (score) => Math.exp(score - top))
  const total = powers.reduce((sum, power) => sum + power)
  return powers.map((power) => power / total)
}

export const normalise = (rows, gains, epsilon) =>
  rows
    .map((row) => [row, Math.sqrt(dot(row, row) / row.length + epsilon)])
    .map(([row, norm]) => row.map((value, at) => (value / norm) * gains[at]))

export const rotate = (rows, size, theta) =>
  rows.map((row, position) =>
    row.map((value, at) => {
      const angle = position / theta ** ((2 * (at % (size / 2))) / size)
      return (
        value * Math.cos(angle) + (at % size < size / 2 ? -row[at + size / 2] : row[at - size / 2]) * Math.sin(angle)
      )
    }),
  )

/** The logits that follow the last token. */
export function llamaLogits(weight, config, tokens) {
  const size = config.hidden_size / config.num_attention_heads
  const norm = (rows, gains) => normalise(rows, gains, config.rms_norm_eps)
  const turn = (rows) => rotate(rows, size, config.rope_theta)
  const table = weight('model.embed_tokens.weight')
  let rows = tokens.map((token) => rowOf(table, token, config.hidden_size))
  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    const part = (name) => weight(`model.layers.${layer}.${name}.weight`)
    const input = norm(rows, part('input_layernorm'))
    const [q, k, v] = ['q', 'k', 'v'].map((name) => project(input, part(`self_attn.${name}_proj`)))
    rows = add(rows, project(attend(turn(q), turn(k), v, size, true), part('self_attn.o_proj')))
    const middle = norm(rows, part('post_attention_layernorm'))
    const up = project(middle, part('mlp.up_proj'))
    rows = add(
      rows,
      project(
        project(middle, part('mlp.gate_proj')).map((row, token) =>
          row.map((gate, at) => (gate / (1 + Math.exp(-gate))) * up[token][at]),
        ),
        part('mlp.down_proj'),
      ),
    )
  }
  return project(norm(rows.slice(-1), weight('model.norm.weight')), table)[0]
}

/** The normal distribution's cumulative function, by its series. */
export function belowNormal(x) {
  if (Math.abs(x) > 7) return Number(x > 0)
  let [term, sum] = [x, x]
  for (let odd = 3; Math.abs(term) > 1e-12; odd += 2) {
    term *= (x * x) / odd
    sum += term
  }
  return 0.5 + (sum * Math.exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI)
}

/** A cross-encoder's logit for two texts, given as their token ids. */
export function bertLogit(weight, config, first, second) {
  const width = config.hidden_size
  const dense = (rows, name) => project(rows, weight(`${name}.weight`), weight(`${name}.bias`))
  function layerNorm(rows, name) {
    const [scale, shift] = [weight(`${name}.LayerNorm.weight`), weight(`${name}.LayerNorm.bias`)]
    return rows.map((row) => {
      const mean = row.reduce((sum, value) => sum + value) / width
      const centred = row.map((value) => value - mean)
      const spread = Math.sqrt(dot(centred, centred) / width + config.layer_norm_eps)
      return centred.map((value, at) => (value / spread) * scale[at] + shift[at])
    })
  }
  const ids = [...first, ...second]
  const embed = (name, indices) =>
    [weight(`bert.embeddings.${name}_embeddings.weight`)].flatMap((table) =>
      indices.map((index) => rowOf(table, index, width)),
    )
  let rows = layerNorm(
    add(
      add(embed('word', ids), embed('position', [...ids.keys()])),
      embed(
        'token_type',
        ids.map((_, at) => Number(at >= first.length)),
      ),
    ),
    'bert.embeddings',
  )
  for (let index = 0; index < config.num_hidden_layers; index++) {
    const layer = `bert.encoder.layer.${index}`
    const [q, k, v] = ['query', 'key', 'value'].map((name) => dense(rows, `${layer}.attention.self.${name}`))
    rows = layerNorm(
      add(rows, dense(attend(q, k, v, width / config.num_attention_heads, false), `${layer}.attention.output.dense`)),
      `${layer}.attention.output`,
    )
    const wide = dense(rows, `${layer}.intermediate.dense`).map((row) => row.map((value) => value * belowNormal(value)))
    rows = layerNorm(add(rows, dense(wide, `${layer}.output.dense`)), `${layer}.output`)
  }
  return dense([dense(rows.slice(0, 1), 'bert.pooler.dense')[0].map(Math.tanh)], 'classifier')[0][0]
}
