import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Course } from '../../../api/lessons.ts';
import { call } from '../../api/client.ts';
import { queryClient } from '../../api/queries.ts';
import type { RunEnd } from '../../typhoon/solo-run.tsx';

export const COURSE = 'GET /api/app/lessons';

export function showCourse(course: Course): void {
  queryClient.setQueryData([COURSE], course);
}

/** The course as a run left it. It has no data until the server has taken the run's result. */
export function useCourseAfter({ ticket, outcome }: RunEnd): UseQueryResult<Course> {
  return useQuery({
    queryKey: [COURSE, ticket.id],
    enabled: outcome !== null,
    async queryFn() {
      const course = await call(COURSE);
      showCourse(course);
      return course;
    },
  });
}
