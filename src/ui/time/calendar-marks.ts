import {
  ArrowRightFromLine,
  ArrowRightToLine,
  Flame,
  Snowflake,
  Star,
  Swords,
  Users,
  Wheat,
} from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { CalendarItem } from '../../reports';

export const CALENDAR_MARKS: Record<CalendarItem['kind'], { Icon: LucideIcon; label: string }> = {
  event: { Icon: Star, label: 'Your event' },
  battle: { Icon: Swords, label: 'Battle' },
  unrest: { Icon: Flame, label: 'Revolt or mutiny' },
  departure: { Icon: ArrowRightFromLine, label: 'Departure' },
  arrival: { Icon: ArrowRightToLine, label: 'Arrival' },
  land: { Icon: Wheat, label: 'Land yields again' },
  recruits: { Icon: Users, label: 'Recruits come back' },
  season: { Icon: Snowflake, label: 'Season' },
};
