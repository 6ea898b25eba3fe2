import { SMOLLM_1_7B, SMOLLM_360M } from '#models/catalogue/pinned.ts'
import type { PinnedChatModel } from '#models/catalogue/types.ts'
import type { Speed } from '#models/speed.ts'
import { eachCase, isChosen, type Report, type Suite, sizeOf } from '../../eval/suite.ts'
import { median, ratio, timed, timing } from '../../eval/timing.ts'
import { memoryDuring } from '../../support/memory-use.ts'
import { coreShareDuring, withBusyCores } from '../cores.ts'
import { ggufOf } from '../gguf.ts'
import { hasLlamaCpp, timeLlamaCpp } from '../llama-cpp.ts'
import { leave, type Rig, withRig } from '../rig.ts'

const TRIAL = { promptTokens: 256, outputTokens: 32 }
const WARM_UP = { promptTokens: 64, outputTokens: 4 }
const ROUNDS = 3
const STOPS_AFTER_MS = [130, 370, 610]
const IDLE_MS = 3000
const PARTS = { readsPerSecond: 'prompt', writesPerSecond: 'output' }

interface Side {
  name: string
  time(): Promise<Speed>
  /** How many times as fast Alcove's own engine is to be. */
  lead?: Speed
}

async function measureMemory({ app, driver }: Rig, model: PinnedChatModel, atMost: number, report: Report) {
  const readings = await memoryDuring(app.context, async () => {
    await driver.call('models.install', { chat: model.id })
    await driver.call('models.measure', undefined)
  })
  const name = `${model.name}: peak memory of the tab while downloading, converting and running it`
  report({ name, n: readings.length, value: Math.max(...readings), unit: 'MB', atMost })
  // This unloads the model.
  await driver.call('models.useSoftwareGpu', { used: false })
  const start = await timed(() => driver.call('models.warmUp', {}))
  report(timing(`${model.name}: a later start, with its self-check`, [start]))
}

async function sidesFor({ bench }: Rig, model: PinnedChatModel): Promise<Side[]> {
  async function inBrowser(name: string, backend: 'simd' | 'wasm') {
    const { threads } = await bench('engine.load', { id: model.id, backend })
    await bench('engine.time', { backend, ...WARM_UP })
    return { name, threads, time: () => bench('engine.time', { backend, ...TRIAL }) }
  }
  const own = await inBrowser('Alcove', 'simd')
  const sides: Side[] = [own]
  if (model !== SMOLLM_1_7B) {
    sides.push({ ...(await inBrowser('ONNX Runtime', 'wasm')), lead: { readsPerSecond: 3.5, writesPerSecond: 3.5 } })
  }
  if (hasLlamaCpp()) {
    const gguf = await ggufOf(model)
    const time = () => timeLlamaCpp(gguf, own.threads, TRIAL)
    sides.push({ name: 'llama.cpp', time, lead: { readsPerSecond: 1.5, writesPerSecond: 1.3 } })
  } else console.log(`${model.name} is not compared with llama.cpp, because llama-bench is not installed.`)
  return sides
}

async function race(model: PinnedChatModel, sides: Side[], rounds: number, report: Report): Promise<void> {
  const speeds = sides.map((): Speed[] => [])
  for (let round = 0; round < rounds; round++) {
    for (const [at, side] of sides.entries()) speeds[at].push(await side.time())
  }
  for (const [key, part] of Object.entries(PARTS)) {
    const rates = speeds.map((each) => each.map((speed) => speed[key]))
    for (const [at, { name, lead }] of sides.entries()) {
      report({ name: `${model.name}, ${part}: ${name}`, n: rounds, value: median(rates[at]), unit: 'tokens/s' })
      if (lead)
        report(ratio(`${model.name}, ${part}: Alcove against ${name}`, rates[0], rates[at], { atLeast: lead[key] }))
    }
  }
}

/** How the engine shares the machine: when it has nothing to do, when others want the cores, and when it is stopped. */
async function measureManners({ app, bench }: Rig, model: PinnedChatModel, own: Side, report: Report): Promise<void> {
  const free = await own.time()
  const idle = await coreShareDuring(app.context, () => app.page.waitForTimeout(IDLE_MS))
  report({ name: `${model.name}: share of a core when idle`, n: 1, value: idle, unit: '%', atMost: 0.05 })
  const busy = await withBusyCores(own.time)
  for (const [key, part] of Object.entries(PARTS)) {
    const name = `${model.name}, ${part}: share of its speed with every core busy`
    report({ name, n: 1, value: busy[key] / free[key], unit: '%' })
  }
  const waits = await eachCase('stops', STOPS_AFTER_MS, (afterMs) => bench('engine.stop', { afterMs }))
  report(timing(`${model.name}: a stop in a long prompt takes effect after`, waits))
}

export default (async (options, report) => {
  const megabytes = new Map([[SMOLLM_360M, 1100]])
  if (options.full) megabytes.set(SMOLLM_1_7B, 3500)
  for (const [model, atMost] of megabytes) {
    if (!isChosen(options, model.name)) continue
    await withRig('search', async (rig) => {
      await measureMemory(rig, model, atMost, report)
      await leave(rig.app)
      const sides = await sidesFor(rig, model)
      await race(model, sides, sizeOf(options, ROUNDS, ROUNDS), report)
      await measureManners(rig, model, sides[0], report)
    })
  }
}) satisfies Suite
