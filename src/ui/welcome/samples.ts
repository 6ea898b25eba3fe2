import { SAMPLES } from '#shared/samples.ts'
import { inProject } from '#shared/scope.ts'
import { toastError } from '../design/toast.tsx'
import { addFiles } from '../library/add-files.ts'

export const SAMPLE_QUESTIONS = [
  'How many days of paid leave do employees get?',
  'Which plan includes single sign-on?',
  'When is the deposit returned?',
]

export async function addSamples(): Promise<void> {
  try {
    await addFiles(await Promise.all(Object.keys(SAMPLES).map(fetchSample)), inProject(undefined))
  } catch (error) {
    toastError(error)
  }
}

async function fetchSample(name: string): Promise<File> {
  const response = await fetch(`samples/${name.toLowerCase().replaceAll(' ', '-')}`)
  if (!response.ok) throw new Error(`The sample “${name}” could not be fetched (status ${response.status}).`)
  return new File([await response.blob()], name)
}
