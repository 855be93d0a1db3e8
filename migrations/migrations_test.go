package migrations

import (
	"crypto/sha256"
	"fmt"
	"testing"
)

// released has the SHA-256 of each migration that a release has run on users'
// databases. A release adds its new ones. No line ever changes.
var released = map[string]string{
	"postgres/00001_players.sql":      "1210f156740caa481a44ee1344b74f80fa27ce3f3b7f374b33d89ec7056c3bc8",
	"postgres/00002_games.sql":        "512bd3584412ccd979542b6e0d5d7a52643ff0e62a2c91335dc087a2e65d1741",
	"postgres/00003_results.sql":      "d391bf7defc8a7df98fc0805a87b8595b67aee02d91aaa12f8d30f30520beb35",
	"postgres/00004_versions.sql":     "7b6a47b16e07bcb43670b062d4b004a706b57b69234fe3a82ec59f9b77ff6e2b",
	"postgres/00005_views.sql":        "425eb9b16c83050cc04c9e355edac6f1e04d1a8904a7fb71222267c1cc2062c5",
	"postgres/00006_history.sql":      "f36b360e78604ba7296a8715604ced34a01e9baf4160fc651a8a784a2482bca0",
	"postgres/00007_parties.sql":      "0f691b8fce5ef8637e73d8290216b1715a9277601b6aa2d21c960d14b70fa883",
	"postgres/00008_moderation.sql":   "1752e06aabe6a964377a1c8c25f7cba7135af7b01a87c82cc7db261ecee9e2cf",
	"postgres/00009_company.sql":      "b5032e8097bfe940e6cc98a7ec9c5e50049c4ed411ee7238e171a1470c3c164a",
	"sqlite/00001_players.sql":        "1210f156740caa481a44ee1344b74f80fa27ce3f3b7f374b33d89ec7056c3bc8",
	"sqlite/00002_games.sql":          "813407ae2da032044e8a92823e160fd60af68698ab6063265e3d5848446011b0",
	"sqlite/00003_results.sql":        "3b5f88748c3fddd32bc5e2388ee709378094f7671ff6ecf7557fdcd846b46d80",
	"sqlite/00004_versions.sql":       "53560aca9ff82c49e45437c91ef3afbda770d976791c7718eda05a3634ce7af9",
	"sqlite/00005_views.sql":          "425eb9b16c83050cc04c9e355edac6f1e04d1a8904a7fb71222267c1cc2062c5",
	"sqlite/00006_history.sql":        "febf5d7860db8841eb869673c8bf883630236de9f7ff58371807206591e900fb",
	"sqlite/00007_parties.sql":        "0f691b8fce5ef8637e73d8290216b1715a9277601b6aa2d21c960d14b70fa883",
	"sqlite/00008_moderation.sql":     "1752e06aabe6a964377a1c8c25f7cba7135af7b01a87c82cc7db261ecee9e2cf",
	"sqlite/00009_company.sql":        "b5032e8097bfe940e6cc98a7ec9c5e50049c4ed411ee7238e171a1470c3c164a",
	"postgres/00010_guards.sql":       "f717c1f3186635b257d9da4bba8ce2ae2d25b0565051ae05e2b87800f46ba597",
	"postgres/00011_features.sql":     "5cf19106b9cf1b92ce73958e6e56dde07c5b5717aeaf89bab5f7a0730dcbcd6b",
	"postgres/00012_arrivals.sql":     "40fbe2aac0c681fdb56f6487f35ef6aa319b8dcca40bdf80c6b2ee6ed7940594",
	"postgres/00013_paused_bests.sql": "97381531b75323fd83264f3be98c1be7cc78eacbe4d93e7b97cf2cf5c7f97450",
	"postgres/00014_zones.sql":        "563c5c0edf1d7e05521c2470dd833614d3d26b970930340802684ac442aabd3f",
	"postgres/00015_accounts.sql":     "f50c70a8e6bf2763f1359257d9c87c067bac06d7aaf14245a78c506342685129",
	"postgres/00016_clubs.sql":        "147993096fe47887d2b749129dd6bcee50a3ffe62833193ec9535932792cf023",
	"postgres/00017_pace.sql":         "d013f170b16a25fa91fdf3bf3ba2274555729f76a1056f3b51252cdd05b7bf49",
	"sqlite/00010_guards.sql":         "f717c1f3186635b257d9da4bba8ce2ae2d25b0565051ae05e2b87800f46ba597",
	"sqlite/00011_features.sql":       "1a07e87849f1376a51c60f1199475f075068fc20564dca75de0288b94f9e49b4",
	"sqlite/00012_arrivals.sql":       "a21f5a5d5a794b7ad26c5b5dd15b92d8b9e92c137b21c0b49f2f4ebec08e38c4",
	"sqlite/00013_paused_bests.sql":   "97381531b75323fd83264f3be98c1be7cc78eacbe4d93e7b97cf2cf5c7f97450",
	"sqlite/00014_zones.sql":          "563c5c0edf1d7e05521c2470dd833614d3d26b970930340802684ac442aabd3f",
	"sqlite/00015_accounts.sql":       "f50c70a8e6bf2763f1359257d9c87c067bac06d7aaf14245a78c506342685129",
	"sqlite/00016_clubs.sql":          "147993096fe47887d2b749129dd6bcee50a3ffe62833193ec9535932792cf023",
	"sqlite/00017_pace.sql":           "d013f170b16a25fa91fdf3bf3ba2274555729f76a1056f3b51252cdd05b7bf49",
}

func TestReleasedMigrationsAreUnchanged(t *testing.T) {
	for name, want := range released {
		content, err := Files.ReadFile(name)
		if err != nil {
			t.Error(err)
			continue
		}
		if fmt.Sprintf("%x", sha256.Sum256(content)) != want {
			t.Errorf("%s was released and must not change: put the change in a new migration", name)
		}
	}
}
