// Package admin holds an operator's chores: backing up, moving to Postgres, and
// moderation. They work on the database, and need no running server.
package admin
