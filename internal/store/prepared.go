package store

import (
	"context"
	"database/sql/driver"
	"errors"
)

// A preparingConnector gives SQLite connections that compile each query once, as
// PostgreSQL's driver does by itself. Compiling costs more than most queries.
type preparingConnector struct{ driver.Connector }

type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ExecerContext
	driver.QueryerContext
	driver.SessionResetter
	driver.Validator
}

type statement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// A preparingConn keeps the statements that have arguments. Their texts are
// constants, so there are few, while a text with none may be made for one use.
// A query's rows must be closed before it runs again.
type preparingConn struct {
	sqliteConn

	statements map[string]statement
}

func (c preparingConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return preparingConn{conn.(sqliteConn), map[string]statement{}}, nil
}

func (c preparingConn) statement(query string) (statement, error) {
	if c.statements[query] == nil {
		prepared, err := c.Prepare(query)
		if err != nil {
			return nil, err
		}
		c.statements[query] = prepared.(statement)
	}
	return c.statements[query], nil
}

func (c preparingConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	if len(args) == 0 {
		return c.sqliteConn.ExecContext(ctx, query, args)
	}
	prepared, err := c.statement(query)
	if err != nil {
		return nil, err
	}
	return prepared.ExecContext(ctx, args)
}

func (c preparingConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	if len(args) == 0 {
		return c.sqliteConn.QueryContext(ctx, query, args)
	}
	prepared, err := c.statement(query)
	if err != nil {
		return nil, err
	}
	return prepared.QueryContext(ctx, args)
}

func (c preparingConn) Close() (err error) {
	for _, prepared := range c.statements {
		err = errors.Join(err, prepared.Close())
	}
	return errors.Join(err, c.sqliteConn.Close())
}
