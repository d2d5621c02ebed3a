package store_test

import (
	"fmt"
	"sync"
	"testing"

	"example.com/arcade/internal/test/expect"
	"example.com/arcade/internal/test/storetest"
)

// Together the changes take longer than the store waits for one transaction.
func TestManySlowChangesAreEachStoredOnce(t *testing.T) {
	t.Parallel()
	const changes = 40
	ctx, s := t.Context(), storetest.Open(t, storetest.Postgres(t))
	expect.NoError(t, s.Exec(ctx, `CREATE TABLE done (n INTEGER PRIMARY KEY)`))
	var crowd sync.WaitGroup
	for n := range changes {
		crowd.Go(func() {
			if err := s.Exec(ctx, fmt.Sprintf(`INSERT INTO done SELECT %d FROM pg_sleep(0.1)`, n)); err != nil {
				t.Error(err)
			}
		})
	}
	crowd.Wait()
	expect.Equal(t, expect.Must(s.Number(ctx, `SELECT count(*) FROM done`)), changes)
}
