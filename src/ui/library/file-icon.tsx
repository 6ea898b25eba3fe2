import {
  BookOpen,
  CalendarDays,
  Captions,
  FileCode,
  FileText,
  FileType,
  Globe,
  Image,
  type LucideIcon,
  Mail,
  NotebookPen,
  Presentation,
  Sheet,
  TextAlignStart,
} from 'lucide-react'
import type { ReactNode } from 'react'
import { type FileKind, type KindedFile, kindOf } from './file-kinds.ts'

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
  Subtitles: Captions,
  Text: TextAlignStart,
  Notes: NotebookPen,
}

export function FileIcon({ size, ...file }: KindedFile & { size?: number }): ReactNode {
  const Icon = ICONS[kindOf(file)]
  return <Icon size={size} />
}
