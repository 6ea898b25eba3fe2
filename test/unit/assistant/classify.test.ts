import { expect, test } from 'vitest'
import { classify } from '#assistant/understand/classify.ts'
import { chanceOf } from '#shared/understanding.ts'

test.each(['我的牙医叫什么名字？', 'Mein Zahnarzt ist doch nicht in der Stadt?', 'ما اسم طبيب أسناني؟'])(
  '"%s" is no note, by its question mark',
  async (text) => {
    const [asked, told] = await classify([text, text.slice(0, -1)])
    expect(chanceOf(asked, 'tell')).toBe(0)
    expect(chanceOf(told, 'tell')).toBeGreaterThan(0)
  },
)
