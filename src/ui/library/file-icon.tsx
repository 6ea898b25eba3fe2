import {
  BookOpen,
  CalendarDays,
  FileCode,
  FileText,
  FileType,
  Globe,
  Image,
  type LucideIcon,
  Mail,
  Presentation,
  Sheet,
  TextAlignStart,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { type FileKind, kindOf } from './file-kinds.ts'

const ICONS: Record<FileKind, LucideIcon> = {
  PDFs: FileText,
  Documents: FileType,
  Sheets: Sheet,
  Slides: Presentation,
  Pictures: Image,
  'Web pages': Globe,
  Mail,
  Books: BookOpen,
  Calendars: CalendarDays,
  Code: FileCode,
  Text: TextAlignStart,
}

export function FileIcon({ size, ...file }: { name: string; format?: string; size?: number }): ReactNode {
  const Icon = ICONS[kindOf(file)]
  return <Icon size={size} />
}
