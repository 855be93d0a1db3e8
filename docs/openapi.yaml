# Generated from the routes by `make openapi`. Do not edit.
components:
  parameters:
    account:
      description: The id of the player that the client means, or `nobody`, or `guest` for nobody or any guest. If the cookie is another's, the request is refused with `login-changed` or `no-login`.
      in: query
      name: account
      schema:
        type: string
  responses:
    Error:
      content:
        application/json:
          schema:
            $ref: "#/components/schemas/WebFailure"
      description: A refusal or a failure. api.md has each code's status and cause.
  schemas:
    AccountAccess:
      description: Access is how an account can be reached.
      properties:
        canAddOwn:
          description: CanAddOwn says whether the site lets this account have a recovery code and passkeys.
          type: boolean
        devices:
          description: the newest first
          items:
            $ref: "#/components/schemas/AccountDevice"
          type: array
        ways:
          items:
            $ref: "#/components/schemas/AccountWay"
          type: array
      required:
      - ways
      - devices
      - canAddOwn
      type: object
    AccountCodeRequest:
      description: CodeRequest brings a code, in any letter case and spacing.
      properties:
        code:
          type: string
      type: object
    AccountConsent:
      description: Consent is a provider's page that asks the player.
      properties:
        url:
          type: string
      required:
      - url
      type: object
    AccountDevice:
      description: Device is a browser that is signed in to an account.
      properties:
        createdAt:
          format: date-time
          type: string
        current:
          description: it is the caller's
          type: boolean
        id:
          type: string
        name:
          description: such as "Firefox, Android"; empty if unknown
          type: string
      required:
      - id
      - name
      - createdAt
      - current
      type: object
    AccountDeviceCode:
      description: DeviceCode signs in one browser.
      properties:
        code:
          type: string
        link:
          description: to a page that asks before it signs in
          type: string
        qr:
          description: the link, as the data URL of a PNG
          type: string
        seconds:
          description: until it expires
          type: integer
      required:
      - code
      - seconds
      - link
      - qr
      type: object
    AccountExportedLogin:
      description: ExportedLogin is one browser's login.
      properties:
        createdAt:
          format: date-time
          type: string
        device:
          type: string
        expiresAt:
          format: date-time
          type: string
      required:
      - createdAt
      - expiresAt
      type: object
    AccountHolder:
      description: Holder is the account that a code or a passkey opens.
      properties:
        id:
          type: string
        name:
          type: string
      required:
      - id
      - name
      type: object
    AccountIdentity:
      description: Identity is who someone is at a sign-in provider.
      properties:
        provider:
          description: github, google, discord, demo or an issuer's address
          type: string
        subject:
          description: the user's id there
          type: string
      required:
      - provider
      - subject
      type: object
    AccountLogOutRequest:
      description: LogOutRequest says which logins end.
      properties:
        everywhere:
          description: those of all the player's browsers
          type: boolean
      type: object
    AccountPasskeyAnswer:
      description: PasskeyAnswer is what navigator.credentials gave.
      properties:
        credential:
          description: in WebAuthn's JSON form, with bytes as base64url
      type: object
    AccountPasskeyOptions:
      description: PasskeyOptions are for navigator.credentials.
      properties:
        publicKey:
          description: in WebAuthn's JSON form, with bytes as base64url
      required:
      - publicKey
      type: object
    AccountRecords:
      description: Records are a player's rows in one table. Times are Unix milliseconds.
      properties:
        columns:
          items:
            type: string
          type: array
        rows:
          items:
            items: {}
            type: array
          type: array
        table:
          type: string
      required:
      - table
      - columns
      - rows
      type: object
    AccountRecovery:
      description: Recovery holds the code that opens an account from any browser.
      properties:
        recoveryCode:
          type: string
      required:
      - recoveryCode
      type: object
    AccountSignUpRequest:
      description: SignUpRequest brings a new account's name.
      properties:
        name:
          type: string
      type: object
    AccountWay:
      description: Way is one way to sign in to an account.
      properties:
        createdAt:
          description: absent for a provider
          format: date-time
          type: string
        id:
          type: string
        kind:
          description: recovery, card, passkey or provider
          type: string
        name:
          description: the provider's, or that of the device on which a passkey was made
          type: string
        "off":
          description: the site no longer has this provider
          type: boolean
      required:
      - id
      - kind
      type: object
    BoardsVerdict:
      description: Verdict says whether a puzzle can be played, or why not.
      enum:
      - unique
      - multiple
      - none
      - unreadable
      - no-sea
      - undecided
      type: string
    Challenge:
      description: Challenge is one piece of news.
      properties:
        at:
          format: date-time
          type: string
        height:
          type: integer
        link:
          description: the rival's replay, or where to take the challenge up
          type: string
        name:
          description: the rival's
          type: string
        outcome:
          $ref: "#/components/schemas/ChallengeOutcome"
        seconds:
          description: the rival's
          type: integer
        seen:
          type: boolean
        toBeat:
          description: the seconds of the recorded solve
          type: integer
        width:
          type: integer
      required:
      - name
      - outcome
      - width
      - height
      - seconds
      - toBeat
      - link
      - seen
      - at
      type: object
    ChallengeList:
      description: List is a player's news.
      properties:
        challenges:
          items:
            $ref: "#/components/schemas/Challenge"
          type: array
      required:
      - challenges
      type: object
    ChallengeOutcome:
      description: Outcome is what a rival has done, as the player who is told sees it. Outcomes are stored.
      enum:
      - dared
      - lost
      - won
      - tied
      - gave-up
      type: string
    ClubCard:
      description: Card signs a member in. Its code is shown only this once.
      properties:
        code:
          type: string
        id:
          description: the member's
          type: string
        name:
          type: string
        qr:
          description: "a data: URL of the code's link, if it was asked for"
          type: string
      required:
      - id
      - name
      - code
      type: object
    ClubCards:
      description: Cards are in the order of their names.
      properties:
        cards:
          items:
            $ref: "#/components/schemas/ClubCard"
          type: array
      required:
      - cards
      type: object
    ClubCardsRequest:
      description: CardsRequest brings a class list.
      properties:
        names:
          items:
            type: string
          type: array
      type: object
    ClubDailyRow:
      description: DailyRow is a member's solve.
      properties:
        assisted:
          type: boolean
        game:
          type: string
        id:
          type: string
        mistakes:
          type: integer
        name:
          type: string
        rank:
          type: integer
        seconds:
          type: integer
      required:
      - rank
      - id
      - name
      - seconds
      - mistakes
      - game
      type: object
    ClubDailyTable:
      description: DailyTable is how a club's members did at one daily. It gives away nothing of the board.
      properties:
        day:
          type: string
        rows:
          description: the solvers, by score and then by time; those who took a hint come last
          items:
            $ref: "#/components/schemas/ClubDailyRow"
          type: array
        size:
          type: integer
      required:
      - day
      - size
      - rows
      type: object
    ClubInvitation:
      description: Invitation is the secret part of a club's link, which is /join/{invite}.
      properties:
        invite:
          type: string
      type: object
    ClubList:
      description: List is a player's clubs, the oldest first.
      properties:
        clubs:
          items:
            $ref: "#/components/schemas/ClubListing"
          type: array
      required:
      - clubs
      type: object
    ClubListing:
      description: Listing names a club.
      properties:
        id:
          type: string
        name:
          description: empty if a moderator has hidden it
          type: string
        organiser:
          type: boolean
      required:
      - id
      - name
      type: object
    ClubMemberChange:
      description: MemberChange changes a member. What it leaves out stays as it is.
      properties:
        name:
          description: within the club; an empty one gives them their own back
          type: string
        organiser:
          type: boolean
        removed:
          description: false readmits them
          type: boolean
      type: object
    ClubMemberView:
      description: MemberView is a member as the others see them.
      properties:
        card:
          description: an organiser can replace their card
          type: boolean
        id:
          description: their player's
          type: string
        name:
          type: string
        organiser:
          type: boolean
      required:
      - id
      - name
      type: object
    ClubMembership:
      description: Membership is the club that the caller has just made or joined.
      properties:
        id:
          type: string
        invite:
          description: for its founder
          type: string
        recoveryCode:
          description: RecoveryCode is that of the account which a guest has become. It is shown only this once.
          type: string
      required:
      - id
      type: object
    ClubNameRequest:
      description: NameRequest brings a club's name.
      properties:
        name:
          description: up to 60 characters
          type: string
      type: object
    ClubRaceRequest:
      description: RaceRequest names today's daily of one size.
      properties:
        size:
          description: 6, 8 or 10; 8 by default
          type: integer
        zone:
          description: the time zone whose day is today; UTC by default
          type: string
      type: object
    ClubRecord:
      description: Record is how one member has done against another, wherever both took part.
      properties:
        contests:
          $ref: "#/components/schemas/ClubTally"
        dailies:
          allOf:
          - $ref: "#/components/schemas/ClubTally"
          description: since the club was made
        parties:
          allOf:
          - $ref: "#/components/schemas/ClubTally"
          description: by the round
      required:
      - dailies
      - contests
      - parties
      type: object
    ClubSeason:
      description: Season is a month's table.
      properties:
        rows:
          description: the members who have points, the most first
          items:
            $ref: "#/components/schemas/ClubSeasonRow"
          type: array
        season:
          description: such as 2026-01
          type: string
      required:
      - season
      - rows
      type: object
    ClubSeasonRow:
      description: SeasonRow is a member's points.
      properties:
        contests:
          type: integer
        dailies:
          type: integer
        id:
          type: string
        name:
          type: string
        parties:
          type: integer
        points:
          type: integer
        rank:
          description: equal points share a rank
          type: integer
      required:
      - rank
      - id
      - name
      - points
      - dailies
      - contests
      - parties
      type: object
    ClubTally:
      description: Tally counts meetings, for the first of the two members.
      properties:
        drawn:
          type: integer
        lost:
          type: integer
        won:
          type: integer
      required:
      - won
      - lost
      - drawn
      type: object
    ClubTraining:
      description: Training is a club's table of paces and sprints.
      properties:
        by:
          type: string
        rows:
          description: the members who have either, best first
          items:
            $ref: "#/components/schemas/ClubTrainingRow"
          type: array
      required:
      - by
      - rows
      type: object
    ClubTrainingRow:
      description: TrainingRow is one member's pace and best sprints.
      properties:
        id:
          type: string
        name:
          type: string
        pace:
          $ref: "#/components/schemas/Pace"
        rank:
          description: members with equal figures share one
          type: integer
        sprints:
          $ref: "#/components/schemas/SprintBests"
      required:
      - rank
      - id
      - name
      - sprints
      type: object
    ClubView:
      description: View is a club as a member sees it.
      properties:
        id:
          type: string
        invite:
          description: for organisers
          type: string
        members:
          items:
            $ref: "#/components/schemas/ClubMemberView"
          type: array
        name:
          description: empty if a moderator has hidden it
          type: string
        organiser:
          description: the caller is one
          type: boolean
        removed:
          description: for organisers
          items:
            $ref: "#/components/schemas/ClubMemberView"
          type: array
      required:
      - id
      - name
      - members
      type: object
    CoachReview:
      description: Review says where a solve went wrong and where it was slow.
      properties:
        firstWrong:
          $ref: "#/components/schemas/CoachWrongMark"
        stalls:
          description: the longest first
          items:
            $ref: "#/components/schemas/CoachStall"
          type: array
      required:
      - stalls
      type: object
    CoachStall:
      description: Stall is a pause that began at At and ended with move N. For the pause before giving up, N is one more than the last move.
      properties:
        at:
          type: integer
        millis:
          type: integer
        "n":
          type: integer
        step:
          allOf:
          - $ref: "#/components/schemas/SolverStep"
          description: Step is the easiest deduction, or points out the first of Wrong.
        wrong:
          description: the cells that held a wrong mark
          items:
            type: integer
          type: array
      required:
      - "n"
      - at
      - millis
      type: object
    CoachWrongMark:
      description: WrongMark is a mark that contradicts the solution.
      properties:
        at:
          type: integer
        cell:
          type: integer
        mark:
          enum:
          - empty
          - sea
          - island
          type: string
        "n":
          type: integer
        step:
          allOf:
          - $ref: "#/components/schemas/SolverStep"
          description: Step is the easiest deduction, or points out the first of Wrong.
        wrong:
          description: the cells that held a wrong mark
          items:
            type: integer
          type: array
      required:
      - "n"
      - at
      - cell
      - mark
      type: object
    ComputerRecord:
      description: Record is a player's races against every level, and the level to try next.
      properties:
        levels:
          items:
            $ref: "#/components/schemas/ComputerTally"
          type: array
        suggested:
          type: integer
      required:
      - levels
      - suggested
      type: object
    ComputerTally:
      description: Tally is a player's races against one level.
      properties:
        level:
          type: integer
        lost:
          type: integer
        won:
          type: integer
      required:
      - level
      - won
      - lost
      type: object
    Daily:
      description: Daily is a day's dailies with the player's streak.
      properties:
        boards:
          items:
            $ref: "#/components/schemas/DailyAttempt"
          type: array
        day:
          type: string
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        nextIn:
          description: milliseconds until the next day's boards
          type: integer
        streak:
          $ref: "#/components/schemas/ResultStreak"
        today:
          type: string
      required:
      - day
      - boards
      - today
      - difficulty
      - nextIn
      - streak
      type: object
    DailyArchive:
      description: Archive is a page of past days, the newest first.
      properties:
        days:
          items:
            $ref: "#/components/schemas/DailyDay"
          type: array
        earlier:
          description: the value of "before" for the next page, if there is one
          type: string
      required:
      - days
      type: object
    DailyAttempt:
      description: Attempt is how a player stands with one daily.
      properties:
        game:
          description: once begun
          type: string
        result:
          allOf:
          - $ref: "#/components/schemas/Result"
          description: once over
        size:
          type: integer
        style:
          description: not in the archive
          type: string
      required:
      - size
      type: object
    DailyDay:
      description: Day is one day's dailies as they stand for a player. It holds no clues.
      properties:
        boards:
          items:
            $ref: "#/components/schemas/DailyAttempt"
          type: array
        day:
          type: string
      required:
      - day
      - boards
      type: object
    EngineDifficulty:
      description: Difficulty grades a puzzle by the hardest deduction that it needs.
      enum:
      - easy
      - medium
      - hard
      - expert
      - beyond-expert
      type: string
    EngineFlaw:
      description: Flaw names a broken rule.
      enum:
      - pool
      - joined-clues
      - island-too-large
      - island-too-small
      - island-no-clue
      - sea-split
      - sea-too-small
      type: string
    EnginePuzzle:
      description: Puzzle is a rectangle of cells, some of which hold a clue.
      properties:
        clues:
          description: "Clues has an entry for each cell: 0 for none, AnySize, or an island's size."
          items:
            type: integer
          type: array
        height:
          type: integer
        width:
          type: integer
      required:
      - width
      - height
      - clues
      type: object
    EngineViolation:
      description: Violation is one place where a rule is broken.
      properties:
        cells:
          description: ascending
          items:
            type: integer
          type: array
        flaw:
          $ref: "#/components/schemas/EngineFlaw"
      required:
      - flaw
      - cells
      type: object
    FaultCode:
      description: Code is the part of an error that programs act on. A released code keeps its name and its status.
      enum:
      - bad-request
      - bad-method
      - too-large
      - bad-message
      - bad-cell
      - clue-cell
      - bad-name
      - bad-puzzle
      - no-login
      - cross-site
      - not-seated
      - not-host
      - removed
      - banned
      - hidden
      - not-moderator
      - not-member
      - not-organiser
      - not-owner
      - party-locked
      - locked
      - closed
      - not-found
      - no-such-player
      - no-provider
      - not-started
      - already-started
      - still-playing
      - game-over
      - not-a-race
      - too-many-puzzles
      - race-full
      - no-hints
      - no-pause
      - paused
      - not-shared
      - lobby-changed
      - live-puzzle
      - party-full
      - party-over
      - no-racers
      - not-solved
      - game-too-long
      - out-of-order
      - superseded
      - login-changed
      - club-full
      - too-many-clubs
      - last-organiser
      - too-many-sets
      - not-open
      - no-solution
      - multiple-solutions
      - nothing-to-shade
      - solver-timeout
      - sign-in-denied
      - sign-in-expired
      - sign-in-failed
      - sign-up-off
      - no-account
      - has-account
      - not-managed
      - wrong-code
      - bad-passkey
      - way-taken
      - last-way
      - too-many-ways
      - rate-limited
      - too-many-watchers
      - busy
      - unavailable
      - unreadable
      - internal
      type: string
    FaultError:
      description: Error is an error that a client may see. Wrap it to keep a cause for the log.
      properties:
        code:
          $ref: "#/components/schemas/FaultCode"
        message:
          type: string
        reason:
          description: Reason tells the causes of one code apart, for a client that words them itself.
          type: string
      required:
      - code
      - message
      type: object
    FollowLink:
      description: Link is a player's own follow link.
      properties:
        token:
          description: absent while following is off
          type: string
      type: object
    Following:
      description: Following is what a follow link shows.
      properties:
        game:
          description: a watch-only id; absent before the owner's first game
          type: string
        name:
          type: string
        player:
          description: the owner's seat
          type: string
      required:
      - name
      type: object
    FormatError:
      description: Error is why a text was refused. Every error of Parse and ParseAll is one, or joins several, so errors.As finds the first.
      properties:
        args:
          additionalProperties: {}
          description: Args holds the numbers and the short quotations that a message for the cause needs.
          type: object
        cause:
          description: Cause names the fault, such as "ragged-row". A name keeps its meaning, and more may come.
          type: string
        line:
          description: Line counts from 1. It is 0 if the fault lies in no one line.
          type: integer
        readings:
          description: Readings holds the puzzles that the text could mean, if the cause lies in not knowing which.
          items:
            $ref: "#/components/schemas/EnginePuzzle"
          type: array
      required:
      - cause
      type: object
    GameKind:
      description: Kind names a row of the table of rules.
      enum:
      - solo
      - challenge
      - daily
      - archive
      - race
      - match
      - round
      - coop
      - rated
      - set
      - contest
      type: string
    GameMode:
      description: Mode is the family of a game, as the API and the database name it.
      enum:
      - solo
      - daily
      - race
      - coop
      type: string
    GamePastMove:
      description: PastMove is a move with the state of the seat after it.
      properties:
        at:
          description: when it was made, since the start
          type: integer
        cells:
          items:
            type: integer
          type: array
        errors:
          items:
            type: integer
          type: array
        marked:
          type: integer
        marks:
          type: string
        mistakes:
          description: those charged before the next move included
          type: integer
        "n":
          type: integer
        order:
          description: Order counts the moves of all seats on a shared board, as they were applied. A move that was made offline may be earlier by its time.
          type: integer
        sea:
          type: integer
      required:
      - "n"
      - at
      - cells
      - marks
      - errors
      - marked
      - sea
      - mistakes
      type: object
    GamePhase:
      description: Phase is a stage in a game's life.
      enum:
      - lobby
      - countdown
      - playing
      - finished
      type: string
    GameState:
      description: State says how a seat's own game stands.
      enum:
      - playing
      - solved
      - gave-up
      - left
      type: string
    GameWhy:
      description: Why says how a game was decided or ended.
      enum:
      - solved
      - forfeit
      - absence
      - gave-up
      - time
      - ended
      - idle
      - no-show
      - both-away
      - empty
      - dismissed
      - removed
      type: string
    GeneratorStyle:
      description: Style is the look of a board. It has no bearing on the grade.
      enum:
      - classic
      - symmetric
      - large
      type: string
    MatchSearch:
      description: Search is how a player's search for a quick match stands.
      properties:
        game:
          description: once matched
          type: string
        others:
          description: how many more are waiting
          type: integer
        status:
          $ref: "#/components/schemas/MatchStatus"
        waited:
          description: seconds
          type: integer
      required:
      - status
      - waited
      - others
      type: object
    MatchStatus:
      description: Status is the stage of a search.
      enum:
      - waiting
      - matched
      - cancelled
      type: string
    ModerationAction:
      description: Action is a verb applied to a subject.
      properties:
        action:
          $ref: "#/components/schemas/ModerationVerb"
        kind:
          $ref: "#/components/schemas/ModerationKind"
        name:
          description: Name is the new one in a rename. If it is empty, one is generated.
          type: string
        target:
          type: string
      type: object
    ModerationCases:
      description: Cases is what the moderators' page shows.
      properties:
        banned:
          items:
            $ref: "#/components/schemas/ModerationOpenCase"
          type: array
        held:
          items:
            $ref: "#/components/schemas/ModerationOpenCase"
          type: array
        hidden:
          items:
            $ref: "#/components/schemas/ModerationOpenCase"
          type: array
        log:
          $ref: "#/components/schemas/ModerationLog"
        reported:
          description: the most often first
          items:
            $ref: "#/components/schemas/ModerationOpenCase"
          type: array
      required:
      - reported
      - held
      - hidden
      - banned
      - log
      type: object
    ModerationEntry:
      description: Entry is a line of the log. A deleted player has neither id nor name in it.
      properties:
        action:
          $ref: "#/components/schemas/ModerationVerb"
        at:
          format: date-time
          type: string
        banned:
          description: the player is, now
          type: boolean
        byHost:
          type: boolean
        givenName:
          description: in a rename
          type: string
        kind:
          $ref: "#/components/schemas/ModerationKind"
        moderator:
          type: string
        moderatorName:
          type: string
        name:
          type: string
        player:
          type: string
        reports:
          type: integer
        target:
          type: string
        wording:
          description: Wording is the name or title in question, which may have changed since.
          type: string
      required:
      - at
      - byHost
      - action
      - kind
      - target
      - player
      - name
      type: object
    ModerationKind:
      description: Kind is what a report or an action is about.
      enum:
      - name
      - title
      - result
      type: string
    ModerationLog:
      description: Log is a page of who did what, the newest first.
      properties:
        entries:
          items:
            $ref: "#/components/schemas/ModerationEntry"
          type: array
        page:
          type: integer
        pages:
          description: at least 1
          type: integer
        total:
          description: rows on all pages
          type: integer
      required:
      - page
      - pages
      - total
      - entries
      type: object
    ModerationOpenCase:
      description: OpenCase is a case with its result, if it is about one.
      properties:
        kind:
          $ref: "#/components/schemas/ModerationKind"
        name:
          type: string
        player:
          type: string
        reports:
          type: integer
        result:
          $ref: "#/components/schemas/Result"
        target:
          type: string
        wording:
          description: Wording is the name or title in question, which may have changed since.
          type: string
      required:
      - kind
      - target
      - player
      - name
      type: object
    ModerationSubject:
      description: Subject is one name, title or result.
      properties:
        kind:
          $ref: "#/components/schemas/ModerationKind"
        target:
          type: string
      type: object
    ModerationVerb:
      description: Verb is something that a moderator does. Verbs are stored in the log.
      enum:
      - rename
      - ban
      - unban
      - hide
      - release
      - dismiss
      - appoint
      - unappoint
      - sign-out
      type: string
    Pace:
      description: Pace is how fast a player solves alone.
      properties:
        rating:
          description: 1500 at par, and 400 more for each doubling of speed
          type: integer
        solves:
          type: integer
      required:
      - rating
      - solves
      type: object
    PaceChange:
      description: Change is what one solve did to its player's pace.
      properties:
        after:
          description: absent if the game does not count
          type: integer
        before:
          description: absent for a first solve
          type: integer
        grade:
          allOf:
          - $ref: "#/components/schemas/EngineDifficulty"
          description: that now suits the player
      type: object
    PaceEntry:
      description: Entry is a row of the table of paces.
      properties:
        id:
          type: string
        name:
          type: string
        page:
          type: integer
        rank:
          type: integer
        rating:
          description: 1500 at par, and 400 more for each doubling of speed
          type: integer
        solves:
          type: integer
      required:
      - rank
      - page
      - id
      - name
      - rating
      - solves
      type: object
    PaceLoss:
      description: Loss is the time spent stalled while a technique was the easiest way on.
      properties:
        seconds:
          type: integer
        technique:
          type: string
      required:
      - technique
      - seconds
      type: object
    PaceOwn:
      description: Own is the caller's pace, with what it suggests.
      properties:
        grade:
          allOf:
          - $ref: "#/components/schemas/EngineDifficulty"
          description: absent before the third solve
        rating:
          description: 1500 at par, and 400 more for each doubling of speed
          type: integer
        solves:
          type: integer
      required:
      - rating
      - solves
      type: object
    PacePoint:
      description: Point is a rating after a game.
      properties:
        at:
          format: date-time
          type: string
        rating:
          type: integer
      required:
      - at
      - rating
      type: object
    PaceProfile:
      description: Profile is the part of a player's page that is about pace.
      properties:
        grade:
          allOf:
          - $ref: "#/components/schemas/EngineDifficulty"
          description: absent before the third solve
        history:
          description: the oldest first
          items:
            $ref: "#/components/schemas/PacePoint"
          type: array
        losses:
          description: Losses are those of the last 20 solves, the largest first. Only the player sees them.
          items:
            $ref: "#/components/schemas/PaceLoss"
          type: array
        rating:
          description: 1500 at par, and 400 more for each doubling of speed
          type: integer
        solves:
          type: integer
      required:
      - rating
      - solves
      - history
      - losses
      type: object
    PartyComputerRequest:
      description: ComputerRequest asks for a computer as a member.
      properties:
        level:
          description: 1 to 10
          type: integer
      type: object
    PartyCreateRequest:
      description: CreateRequest asks for a new party.
      properties:
        club:
          description: "one that the host organises: only its members may join, and the rounds count for its season"
          type: string
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        handicap:
          type: boolean
        limit:
          description: 1 to 3600 seconds
          type: integer
        locked:
          type: boolean
        playing:
          description: whether the host races, as they do by default
          type: boolean
        rounds:
          description: 1 to 50
          type: integer
        set:
          description: a collection or a closed contest, whose puzzles are the rounds of the first series
          type: string
        showBoards:
          type: boolean
        size:
          type: integer
        style:
          $ref: "#/components/schemas/GeneratorStyle"
      type: object
    PartyMemberChange:
      description: MemberChange changes a member. Its empty fields change nothing.
      properties:
        host:
          type: boolean
        name:
          description: an empty one gives them their own back
          type: string
        playing:
          type: boolean
      type: object
    PartyMemberView:
      description: MemberView is a member as the others see them.
      properties:
        computer:
          description: its level
          type: integer
        member:
          type: integer
        name:
          type: string
        playing:
          type: boolean
        renamed:
          description: by the host, whose name for them stands
          type: boolean
      required:
      - member
      - name
      - playing
      type: object
    PartyPhase:
      description: Phase is where a party stands in its series.
      enum:
      - waiting
      - racing
      - results
      - over
      type: string
    PartyScore:
      description: Score is what a member earned in a round.
      properties:
        place:
          description: 0 unless solved
          type: integer
        points:
          type: integer
        seconds:
          description: 0 unless solved
          type: integer
      required:
      - points
      type: object
    PartySeriesRequest:
      description: SeriesRequest asks for a new series.
      properties:
        keepPlayers:
          description: true by default
          type: boolean
      type: object
    PartySettingsChange:
      description: SettingsChange changes a party's settings. What it leaves out stays as it is.
      properties:
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        handicap:
          type: boolean
        limit:
          description: 1 to 3600 seconds
          type: integer
        locked:
          type: boolean
        rounds:
          description: 1 to 50
          type: integer
        showBoards:
          type: boolean
        size:
          type: integer
        style:
          $ref: "#/components/schemas/GeneratorStyle"
      type: object
    PartyStanding:
      description: Standing is a member's place in the series.
      properties:
        computer:
          type: integer
        last:
          allOf:
          - $ref: "#/components/schemas/PartyScore"
          description: in the latest counted round, if they had a seat
        member:
          type: integer
        name:
          type: string
        points:
          type: integer
        rank:
          description: equal points share a rank
          type: integer
        scores:
          description: the points of each counted round
          items:
            type: integer
          type: array
      required:
      - member
      - name
      - points
      - rank
      - scores
      type: object
    PartyView:
      description: View is a party as one caller sees it. It holds no player's id.
      properties:
        code:
          type: string
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        game:
          description: the latest round's
          type: string
        handicap:
          type: boolean
        host:
          description: a member's number
          type: integer
        limit:
          description: seconds
          type: integer
        locked:
          description: nobody new may join
          type: boolean
        members:
          items:
            $ref: "#/components/schemas/PartyMemberView"
          type: array
        over:
          type: boolean
        phase:
          $ref: "#/components/schemas/PartyPhase"
        removed:
          description: "Removed is for the host alone: those whom they can let back in."
          items:
            $ref: "#/components/schemas/PartyMemberView"
          type: array
        round:
          description: 0 before the first
          type: integer
        rounds:
          type: integer
        series:
          type: integer
        showBoards:
          description: to watchers, and to racers who are done
          type: boolean
        size:
          description: These are for the next round.
          type: integer
        standings:
          items:
            $ref: "#/components/schemas/PartyStanding"
          type: array
        style:
          $ref: "#/components/schemas/GeneratorStyle"
        you:
          description: the caller's number
          type: integer
      required:
      - code
      - phase
      - over
      - series
      - round
      - game
      - rounds
      - locked
      - size
      - difficulty
      - limit
      - handicap
      - showBoards
      - host
      - members
      - standings
      type: object
    PlayBoardChoice:
      description: BoardChoice asks for a generated board, or brings a puzzle.
      properties:
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        puzzle:
          description: "in place of size: a puzz.link address, a pzprv3 file or a text grid"
          type: string
        size:
          description: 6, 8, 10, 12, 15 or 20
          type: integer
        style:
          $ref: "#/components/schemas/GeneratorStyle"
      type: object
    PlayCheck:
      description: Check is what the solver makes of a pasted or typed puzzle.
      properties:
        differences:
          items:
            type: integer
          type: array
        difficulty:
          allOf:
          - $ref: "#/components/schemas/EngineDifficulty"
          description: Difficulty is that of a unique puzzle, if deduction solves it in time.
        fault:
          allOf:
          - $ref: "#/components/schemas/FormatError"
          description: Fault says why the text is unreadable, in a form that a page can translate.
        par:
          description: Par is a steady solver's time in seconds, if the puzzle has a grade up to expert.
          type: integer
        puzzle:
          $ref: "#/components/schemas/EnginePuzzle"
        solution:
          description: Solution is the only one, or one of several. A second then differs from it in Differences.
          type: string
        verdict:
          $ref: "#/components/schemas/BoardsVerdict"
        withoutMargin:
          allOf:
          - $ref: "#/components/schemas/EnginePuzzle"
          description: WithoutMargin is the puzzle that may have been meant, if this one has empty edges.
      required:
      - verdict
      type: object
    PlayCheckRequest:
      description: CheckRequest brings a puzzle to check.
      properties:
        puzzle:
          description: in any format that a game takes
          type: string
      type: object
    PlayComputerRequest:
      description: ComputerRequest asks for a computer as a rival.
      properties:
        level:
          description: from 1 to 5
          type: integer
      type: object
    PlayGameRequest:
      description: "GameRequest asks for a new game: by default a solo game on a medium board of size 8."
      properties:
        day:
          description: a past daily to play unranked; leave it out for today's
          type: string
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        ghost:
          allOf:
          - $ref: "#/components/schemas/PlaySeatRef"
          description: a recorded solve to race against, in a solo game on its board
        mode:
          $ref: "#/components/schemas/GameMode"
        puzzle:
          description: "in place of size: a puzz.link address, a pzprv3 file or a text grid"
          type: string
        showBoards:
          description: whether a race's watchers and finished players see the boards live, as they do by default
          type: boolean
        size:
          description: 6, 8, 10, 12, 15 or 20
          type: integer
        style:
          $ref: "#/components/schemas/GeneratorStyle"
        zone:
          description: the time zone whose day is a daily's today, such as America/Los_Angeles; UTC by default
          type: string
      type: object
    PlayLobbyChange:
      description: LobbyChange is what a host changes before the start. Its empty fields change nothing.
      properties:
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        puzzle:
          description: "in place of size: a puzz.link address, a pzprv3 file or a text grid"
          type: string
        showBoards:
          type: boolean
        size:
          description: 6, 8, 10, 12, 15 or 20
          type: integer
        style:
          $ref: "#/components/schemas/GeneratorStyle"
      type: object
    PlayOfflineBoard:
      description: OfflineBoard is a board for a device to keep, or for paper.
      properties:
        puzzle:
          $ref: "#/components/schemas/EnginePuzzle"
        solution:
          type: string
      required:
      - puzzle
      - solution
      type: object
    PlayReplay:
      description: Replay is a game with every move that the caller may see.
      properties:
        duration:
          type: integer
        game:
          $ref: "#/components/schemas/WireGame"
        noErrors:
          description: "NoErrors says that the moves' errors are left empty: on request, or because there are over two million."
          type: boolean
        players:
          items:
            $ref: "#/components/schemas/PlayReplayPlayer"
          type: array
        puzzle:
          $ref: "#/components/schemas/EnginePuzzle"
        solution:
          type: string
      required:
      - game
      - puzzle
      - solution
      - duration
      - players
      type: object
    PlayReplayPlayer:
      description: ReplayPlayer is a seat with its moves.
      properties:
        assisted:
          type: boolean
        awaited:
          description: they are away, and the game stays open for them
          type: boolean
        computer:
          type: integer
        connected:
          type: boolean
        ended:
          type: integer
        headStart:
          items:
            type: integer
          type: array
        held:
          type: boolean
        host:
          type: boolean
        marked:
          type: integer
        mistakes:
          type: integer
        moves:
          description: absent if the caller may not see the board
          items:
            $ref: "#/components/schemas/GamePastMove"
          type: array
        name:
          type: string
        player:
          type: string
        ready:
          type: boolean
        result:
          $ref: "#/components/schemas/WireResult"
        sea:
          type: integer
        share:
          type: integer
        state:
          $ref: "#/components/schemas/GameState"
        why:
          $ref: "#/components/schemas/GameWhy"
      required:
      - player
      - name
      - state
      - connected
      - marked
      - sea
      - mistakes
      type: object
    PlaySeatRef:
      description: SeatRef names a seat in a game.
      properties:
        game:
          type: string
        player:
          description: such as "p1"
          type: string
      type: object
    PlaySeated:
      description: Seated names a game, and the caller's seat in it unless they only watch.
      properties:
        id:
          description: "unguessable: whoever knows it can watch"
          type: string
        player:
          type: string
      required:
      - id
      type: object
    PlaySeatedGame:
      description: SeatedGame is a game in which a player has a seat.
      properties:
        createdAt:
          format: date-time
          type: string
        id:
          type: string
        mode:
          $ref: "#/components/schemas/GameMode"
        player:
          description: their seat, such as "p1"
          type: string
        replay:
          description: the address of its moves
          type: string
      required:
      - id
      - player
      - mode
      - createdAt
      - replay
      type: object
    PlaySummary:
      description: Summary holds neither clues nor marks. Connections are not journalled, so no player in it is connected.
      properties:
        game:
          $ref: "#/components/schemas/WireGame"
        phase:
          $ref: "#/components/schemas/GamePhase"
        players:
          items:
            $ref: "#/components/schemas/WirePlayer"
          type: array
        you:
          description: the caller's seat
          type: string
      required:
      - phase
      - game
      - players
      type: object
    PlayUnfinishedGame:
      description: UnfinishedGame is a game that a player can go back to.
      properties:
        at:
          description: when it was last played
          format: date-time
          type: string
        day:
          type: string
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        game:
          type: string
        height:
          type: integer
        kind:
          $ref: "#/components/schemas/GameKind"
        lastPlayed:
          description: the front page opens this game
          type: boolean
        marked:
          description: the caller's marked cells
          type: integer
        mode:
          $ref: "#/components/schemas/GameMode"
        phase:
          $ref: "#/components/schemas/GamePhase"
        size:
          description: the width
          type: integer
      required:
      - game
      - mode
      - kind
      - phase
      - size
      - height
      - marked
      - at
      type: object
    PuzzleCaption:
      description: Caption changes a puzzle's title and byline. A field that is left out stays as it is, and a blank one is cleared.
      properties:
        byline:
          type: string
        title:
          type: string
      type: object
    PuzzleList:
      description: List is a player's saved puzzles, the newest first.
      properties:
        puzzles:
          items:
            $ref: "#/components/schemas/PuzzleSavedPuzzle"
          type: array
      required:
      - puzzles
      type: object
    PuzzleSaveRequest:
      description: SaveRequest asks for a lasting link.
      properties:
        byline:
          type: string
        puzzle:
          description: in any format that a game takes
          type: string
        title:
          type: string
      type: object
    PuzzleSavedPuzzle:
      description: SavedPuzzle is what a puzzle's link shows.
      properties:
        byline:
          type: string
        createdAt:
          format: date-time
          type: string
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        id:
          type: string
        link:
          description: its puzz.link address, from which a game can be made
          type: string
        own:
          type: boolean
        puzzle:
          $ref: "#/components/schemas/EnginePuzzle"
        title:
          type: string
      required:
      - id
      - puzzle
      - link
      - createdAt
      type: object
    Result:
      description: Result is how one player's game ended.
      properties:
        at:
          format: date-time
          type: string
        day:
          type: string
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        game:
          type: string
        height:
          type: integer
        mistakes:
          type: integer
        mode:
          $ref: "#/components/schemas/GameMode"
        place:
          type: integer
        player:
          description: the seat, such as "p1"
          type: string
        ranked:
          type: boolean
        score:
          type: integer
        seconds:
          type: integer
        size:
          description: the width, which only a pasted puzzle's height differs from
          type: integer
        state:
          $ref: "#/components/schemas/GameState"
        unranked:
          allOf:
          - $ref: "#/components/schemas/UnrankedReason"
          description: why it is on no leaderboard
      required:
      - game
      - player
      - mode
      - size
      - height
      - state
      - score
      - seconds
      - mistakes
      - at
      - ranked
      type: object
    ResultDailyTable:
      description: DailyTable is a page of one daily's scores.
      properties:
        day:
          type: string
        entries:
          items:
            $ref: "#/components/schemas/ResultScoreEntry"
          type: array
        page:
          type: integer
        pages:
          description: at least 1
          type: integer
        size:
          type: integer
        total:
          description: rows on all pages
          type: integer
        you:
          $ref: "#/components/schemas/ResultScoreEntry"
      required:
      - day
      - size
      - page
      - pages
      - total
      - entries
      type: object
    ResultExport:
      description: Export is the file in which a player gets their data.
      properties:
        createdAt:
          format: date-time
          type: string
        games:
          items:
            $ref: "#/components/schemas/PlaySeatedGame"
          type: array
        identities:
          items:
            $ref: "#/components/schemas/AccountIdentity"
          type: array
        logins:
          items:
            $ref: "#/components/schemas/AccountExportedLogin"
          type: array
        player:
          $ref: "#/components/schemas/ResultPlayer"
        ratingChanges:
          items:
            $ref: "#/components/schemas/ResultRatingChange"
          type: array
        records:
          description: all the rest, as it is stored
          items:
            $ref: "#/components/schemas/AccountRecords"
          type: array
        results:
          items:
            $ref: "#/components/schemas/Result"
          type: array
      required:
      - player
      - createdAt
      - identities
      - logins
      - games
      - records
      - results
      - ratingChanges
      type: object
    ResultHistory:
      description: History is a page of results, the newest first.
      properties:
        page:
          type: integer
        pages:
          description: at least 1
          type: integer
        results:
          items:
            $ref: "#/components/schemas/ResultPastResult"
          type: array
        total:
          description: rows on all pages
          type: integer
      required:
      - page
      - pages
      - total
      - results
      type: object
    ResultLeaderboard:
      description: Leaderboard is a page of best scores.
      properties:
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        entries:
          items:
            $ref: "#/components/schemas/ResultScoreEntry"
          type: array
        page:
          type: integer
        pages:
          description: at least 1
          type: integer
        period:
          $ref: "#/components/schemas/ResultPeriod"
        size:
          type: integer
        total:
          description: rows on all pages
          type: integer
        you:
          $ref: "#/components/schemas/ResultScoreEntry"
      required:
      - size
      - difficulty
      - period
      - page
      - pages
      - total
      - entries
      type: object
    ResultMatchRating:
      description: MatchRating is the part of a [Report] that is known once a rated match is decided.
      properties:
        rating:
          $ref: "#/components/schemas/ResultRatingChange"
        unrated:
          allOf:
          - $ref: "#/components/schemas/ResultUnrated"
          description: why it changed no rating
      type: object
    ResultMe:
      description: Me is what a player's own pages need to know.
      properties:
        bests:
          items:
            $ref: "#/components/schemas/Result"
          type: array
        canSignIn:
          description: whether this site has any way to sign in
          type: boolean
        current:
          description: the newest solo game, if it is unfinished
          type: string
        player:
          allOf:
          - $ref: "#/components/schemas/ResultPlayer"
          description: null for a visitor without a login
          nullable: true
        unfinished:
          items:
            $ref: "#/components/schemas/PlayUnfinishedGame"
          type: array
      required:
      - player
      - bests
      - unfinished
      - canSignIn
      type: object
    ResultNameRequest:
      description: NameRequest brings a player's new name.
      properties:
        name:
          type: string
      type: object
    ResultPastResult:
      description: PastResult is a line of a player's history.
      properties:
        at:
          format: date-time
          type: string
        day:
          type: string
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        game:
          type: string
        height:
          type: integer
        mistakes:
          type: integer
        mode:
          $ref: "#/components/schemas/GameMode"
        outcome:
          description: "\"won\" or \"lost\", in a race or challenge that has a winner"
          type: string
        place:
          type: integer
        player:
          description: the seat, such as "p1"
          type: string
        ranked:
          type: boolean
        rating:
          $ref: "#/components/schemas/ResultRatingChange"
        score:
          type: integer
        seconds:
          type: integer
        size:
          description: the width, which only a pasted puzzle's height differs from
          type: integer
        state:
          $ref: "#/components/schemas/GameState"
        unranked:
          allOf:
          - $ref: "#/components/schemas/UnrankedReason"
          description: why it is on no leaderboard
      required:
      - game
      - player
      - mode
      - size
      - height
      - state
      - score
      - seconds
      - mistakes
      - at
      - ranked
      type: object
    ResultPeriod:
      description: Period is the time that a leaderboard of scores covers.
      enum:
      - today
      - week
      - all
      type: string
    ResultPlayer:
      description: Player is a player with their rating.
      properties:
        banned:
          type: boolean
        id:
          type: string
        managed:
          description: made by a club, and off the public tables
          type: boolean
        name:
          type: string
        named:
          description: false while the name is a generated one
          type: boolean
        provisional:
          type: boolean
        rating:
          description: absent before the first rated match
          type: integer
        signedIn:
          type: boolean
      required:
      - id
      - name
      - named
      - signedIn
      type: object
    ResultProfile:
      description: Profile is a player's page.
      properties:
        bests:
          items:
            $ref: "#/components/schemas/Result"
          type: array
        createdAt:
          format: date-time
          type: string
        history:
          $ref: "#/components/schemas/ResultHistory"
        own:
          description: the caller is this player
          type: boolean
        player:
          $ref: "#/components/schemas/ResultPlayer"
        streak:
          $ref: "#/components/schemas/ResultStreak"
        times:
          description: one for each of the bests
          items:
            $ref: "#/components/schemas/ResultTimeSeries"
          type: array
      required:
      - player
      - own
      - createdAt
      - streak
      - bests
      - times
      - history
      type: object
    ResultRatingChange:
      description: RatingChange is what one match did to one player's rating.
      properties:
        after:
          type: integer
        before:
          type: integer
        game:
          type: string
      required:
      - game
      - before
      - after
      type: object
    ResultRatingEntry:
      description: RatingEntry is a row of the leaderboard of ratings.
      properties:
        deviation:
          type: integer
        games:
          type: integer
        id:
          type: string
        name:
          type: string
        page:
          type: integer
        provisional:
          type: boolean
        rank:
          type: integer
        rating:
          type: integer
        wins:
          type: integer
      required:
      - rank
      - page
      - id
      - name
      - rating
      - deviation
      - provisional
      - games
      - wins
      type: object
    ResultReport:
      description: Report is what a result came to, for the banner at the end of a game.
      properties:
        at:
          format: date-time
          type: string
        day:
          type: string
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        game:
          type: string
        height:
          type: integer
        leaderboard:
          description: "the one that the rank is on: daily, all, week or today"
          type: string
        mistakes:
          type: integer
        mode:
          $ref: "#/components/schemas/GameMode"
        par:
          description: a steady solver's seconds; absent once the game is pruned, or if the server is too busy
          type: integer
        personalBest:
          type: boolean
        place:
          type: integer
        player:
          description: the seat, such as "p1"
          type: string
        rank:
          description: on the most important leaderboard where this result is the player's entry
          type: integer
        ranked:
          type: boolean
        rating:
          $ref: "#/components/schemas/ResultRatingChange"
        score:
          type: integer
        seconds:
          type: integer
        size:
          description: the width, which only a pasted puzzle's height differs from
          type: integer
        state:
          $ref: "#/components/schemas/GameState"
        streak:
          type: integer
        unranked:
          allOf:
          - $ref: "#/components/schemas/UnrankedReason"
          description: why it is on no leaderboard
        unrated:
          allOf:
          - $ref: "#/components/schemas/ResultUnrated"
          description: why a rated match changed no rating
      required:
      - game
      - player
      - mode
      - size
      - height
      - state
      - score
      - seconds
      - mistakes
      - at
      - ranked
      - personalBest
      type: object
    ResultScoreEntry:
      description: ScoreEntry is a row of a leaderboard of scores.
      properties:
        at:
          format: date-time
          type: string
        game:
          type: string
        id:
          type: string
        mistakes:
          type: integer
        name:
          type: string
        page:
          type: integer
        player:
          description: the seat in that game
          type: string
        rank:
          type: integer
        score:
          type: integer
        seconds:
          type: integer
      required:
      - rank
      - page
      - id
      - name
      - score
      - seconds
      - mistakes
      - at
      - game
      - player
      type: object
    ResultSolveTime:
      description: SolveTime is a point of a [TimeSeries].
      properties:
        at:
          format: date-time
          type: string
        seconds:
          type: integer
      required:
      - at
      - seconds
      type: object
    ResultStreak:
      description: Streak counts days in a row on which a player solved a daily of any size.
      properties:
        current:
          description: 0 once a whole day has been missed
          type: integer
        longest:
          type: integer
      required:
      - current
      - longest
      type: object
    ResultTimeSeries:
      description: TimeSeries holds the latest solves of one size and difficulty, the oldest first.
      properties:
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        size:
          type: integer
        solves:
          items:
            $ref: "#/components/schemas/ResultSolveTime"
          type: array
      required:
      - size
      - difficulty
      - solves
      type: object
    ResultUnrated:
      description: Unrated says why a rated match changed no rating. Reasons are stored and sent to clients.
      enum:
      - undecided
      - rival-gone
      - banned
      - interrupted
      - no-moves
      - pair-limit
      type: string
    SetAttempt:
      description: Attempt is how a player's game of a puzzle stands.
      properties:
        assisted:
          description: they took a hint
          type: boolean
        game:
          type: string
        mistakes:
          type: integer
        seconds:
          description: once it is over
          type: integer
        state:
          $ref: "#/components/schemas/GameState"
        tries:
          description: more than 1 only in a collection
          type: integer
      required:
      - game
      - state
      - seconds
      - mistakes
      - tries
      type: object
    SetChange:
      description: Change changes a set. What it leaves out stays as it is.
      properties:
        points:
          description: one for each puzzle; not after the close
          items:
            type: integer
          type: array
        showStandings:
          type: boolean
        title:
          type: string
      type: object
    SetCreateRequest:
      description: CreateRequest asks for a new set. Its puzzles are those of "from", then "puzzles", then "generate".
      properties:
        closes:
          description: within 90 days
          format: date-time
          type: string
        club:
          description: one that the caller organises; only its members see the set
          type: string
        from:
          description: a set of the caller's, whose puzzles are copied
          type: string
        generate:
          items:
            $ref: "#/components/schemas/SetRecipe"
          type: array
        hints:
          description: a collection always has them
          type: boolean
        opens:
          description: at once by default
          format: date-time
          type: string
        points:
          description: in that order, with those left out counted; 1 where it has no number
          items:
            type: integer
          type: array
        puzzles:
          description: each a puzzle in any format that a game takes, or a list of them
          items:
            type: string
          type: array
        seconds:
          description: each solver's total time from their first start, up to a day
          type: integer
        showStandings:
          description: before the close, as they are by default
          type: boolean
        title:
          type: string
      type: object
    SetCreated:
      description: Created is a new set.
      properties:
        id:
          type: string
        leftOut:
          items:
            $ref: "#/components/schemas/SetRejection"
          type: array
        puzzles:
          type: integer
      required:
      - id
      - puzzles
      - leftOut
      type: object
    SetList:
      description: "List is a page of sets: the contests that have not closed, and then the rest, each with the newest first."
      properties:
        page:
          type: integer
        pages:
          description: at least 1
          type: integer
        sets:
          items:
            $ref: "#/components/schemas/SetSummary"
          type: array
        total:
          description: rows on all pages
          type: integer
      required:
      - page
      - pages
      - total
      - sets
      type: object
    SetPhase:
      description: Phase is where a set stands. A collection is always that.
      enum:
      - collection
      - upcoming
      - open
      - closed
      type: string
    SetPuzzleReport:
      description: PuzzleReport is how one puzzle went.
      properties:
        attempt:
          allOf:
          - $ref: "#/components/schemas/SetAttempt"
          description: the caller's
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        height:
          type: integer
        median:
          description: the seconds of its solves
          type: integer
        number:
          type: integer
        points:
          type: integer
        puzzle:
          $ref: "#/components/schemas/EnginePuzzle"
        size:
          description: the width
          type: integer
        solved:
          type: integer
        stalled:
          description: Stalled counts for each cell the solvers who paused for long while it was the easiest to decide, or held their wrong mark.
          items:
            type: integer
          type: array
        started:
          type: integer
      required:
      - number
      - size
      - height
      - points
      - puzzle
      - started
      - solved
      - median
      - stalled
      type: object
    SetPuzzleView:
      description: PuzzleView is one of a set's puzzles.
      properties:
        attempt:
          allOf:
          - $ref: "#/components/schemas/SetAttempt"
          description: the caller's
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        height:
          type: integer
        number:
          type: integer
        points:
          type: integer
        size:
          description: the width
          type: integer
      required:
      - number
      - size
      - height
      - points
      type: object
    SetRecipe:
      description: "Recipe asks for new boards of one kind: by default, medium ones of size 8."
      properties:
        count:
          type: integer
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        size:
          type: integer
        style:
          $ref: "#/components/schemas/GeneratorStyle"
      type: object
    SetRejection:
      description: Rejection names a puzzle that was left out, and says why.
      properties:
        error:
          $ref: "#/components/schemas/FaultError"
        fault:
          allOf:
          - $ref: "#/components/schemas/FormatError"
          description: why its text is unreadable, in a form that a page can translate
        number:
          description: among all that were given, from 1
          type: integer
      required:
      - number
      - error
      type: object
    SetReport:
      description: Report is who did what in a set.
      properties:
        closes:
          format: date-time
          type: string
        club:
          type: string
        count:
          description: of its puzzles
          type: integer
        hints:
          type: boolean
        id:
          type: string
        opens:
          format: date-time
          type: string
        own:
          type: boolean
        phase:
          $ref: "#/components/schemas/SetPhase"
        puzzles:
          items:
            $ref: "#/components/schemas/SetPuzzleReport"
          type: array
        seconds:
          description: each solver's total time
          type: integer
        showStandings:
          description: before the close
          type: boolean
        solved:
          description: by the caller
          type: integer
        solvers:
          description: in the order of the standings, and then a club's members who have not started
          items:
            $ref: "#/components/schemas/SetSolverReport"
          type: array
        title:
          description: empty if a moderator has hidden it
          type: string
      required:
      - id
      - title
      - phase
      - count
      - hints
      - showStandings
      - solved
      - puzzles
      - solvers
      type: object
    SetReportedAttempt:
      description: ReportedAttempt is empty for a puzzle that the solver has not begun.
      properties:
        attempt:
          $ref: "#/components/schemas/SetAttempt"
      type: object
    SetSheet:
      description: Sheet is a set's puzzles, to print or to study.
      properties:
        puzzles:
          items:
            $ref: "#/components/schemas/SetSheetPuzzle"
          type: array
        title:
          type: string
      required:
      - title
      - puzzles
      type: object
    SetSheetPuzzle:
      description: SheetPuzzle is a puzzle with its answer.
      properties:
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        link:
          description: its puzz.link address
          type: string
        puzzle:
          $ref: "#/components/schemas/EnginePuzzle"
        solution:
          description: absent while the puzzle is in live play elsewhere
          type: string
      required:
      - puzzle
      - link
      type: object
    SetSolverReport:
      description: SolverReport is one solver's work.
      properties:
        attempts:
          description: one for each puzzle
          items:
            $ref: "#/components/schemas/SetReportedAttempt"
          type: array
        games:
          description: Games has, once a contest has closed, the game of each puzzle, or "" where they did not solve it.
          items:
            type: string
          type: array
        lacks:
          description: the technique on which they stalled longest; its drill is at /learn/{technique}
          type: string
        name:
          type: string
        points:
          type: integer
        rank:
          description: equal points in an equal time share a rank
          type: integer
        seconds:
          description: of the solved puzzles together
          type: integer
        solved:
          type: integer
        you:
          type: boolean
      required:
      - rank
      - name
      - solved
      - points
      - seconds
      - attempts
      type: object
    SetStanding:
      description: Standing is a solver's row.
      properties:
        games:
          description: Games has, once a contest has closed, the game of each puzzle, or "" where they did not solve it.
          items:
            type: string
          type: array
        name:
          type: string
        points:
          type: integer
        rank:
          description: equal points in an equal time share a rank
          type: integer
        seconds:
          description: of the solved puzzles together
          type: integer
        solved:
          type: integer
        you:
          type: boolean
      required:
      - rank
      - name
      - solved
      - points
      - seconds
      type: object
    SetStandings:
      description: Standings ranks a set's solvers by points, and then by the time of their solves. The owner is left out.
      properties:
        rows:
          items:
            $ref: "#/components/schemas/SetStanding"
          type: array
      required:
      - rows
      type: object
    SetStarted:
      description: Started is the game of a set's puzzle.
      properties:
        game:
          type: string
      required:
      - game
      type: object
    SetSummary:
      description: Summary is a set's title and terms.
      properties:
        closes:
          format: date-time
          type: string
        club:
          type: string
        count:
          description: of its puzzles
          type: integer
        hints:
          type: boolean
        id:
          type: string
        opens:
          format: date-time
          type: string
        own:
          type: boolean
        phase:
          $ref: "#/components/schemas/SetPhase"
        seconds:
          description: each solver's total time
          type: integer
        showStandings:
          description: before the close
          type: boolean
        solved:
          description: by the caller
          type: integer
        title:
          description: empty if a moderator has hidden it
          type: string
      required:
      - id
      - title
      - phase
      - count
      - hints
      - showStandings
      - solved
      type: object
    SetView:
      description: View is a set with the caller's progress. It holds no clues.
      properties:
        closes:
          format: date-time
          type: string
        club:
          type: string
        count:
          description: of its puzzles
          type: integer
        hints:
          type: boolean
        id:
          type: string
        mayDelete:
          type: boolean
        mayPrint:
          type: boolean
        maySeeReport:
          type: boolean
        mayStart:
          description: These say what else the caller may have now. a puzzle that they have not begun
          type: boolean
        opens:
          format: date-time
          type: string
        own:
          type: boolean
        phase:
          $ref: "#/components/schemas/SetPhase"
        puzzles:
          items:
            $ref: "#/components/schemas/SetPuzzleView"
          type: array
        seconds:
          description: each solver's total time
          type: integer
        showStandings:
          description: before the close
          type: boolean
        solved:
          description: by the caller
          type: integer
        title:
          description: empty if a moderator has hidden it
          type: string
        until:
          description: when the caller's total time ends, once they have started
          format: date-time
          type: string
      required:
      - id
      - title
      - phase
      - count
      - hints
      - showStandings
      - solved
      - puzzles
      - mayStart
      - mayPrint
      - maySeeReport
      - mayDelete
      type: object
    SolverShape:
      description: Shape is one way to finish an island.
      properties:
        broken:
          $ref: "#/components/schemas/EngineViolation"
        cells:
          description: Cells is the whole island, with its clue, ascending.
          items:
            type: integer
          type: array
        chain:
          description: Broken is set if the shape is ruled out. It is the rule that can no longer be kept once Sea is marked and the steps of Chain have followed. A shape that breaks a rule with no Chain is ruled out even if it agrees with the step. One that is not ruled out may still be wrong.
          items:
            $ref: "#/components/schemas/SolverStep"
          type: array
        sea:
          description: Sea is the empty cells beside the shape, which it makes sea, ascending.
          items:
            type: integer
          type: array
      required:
      - cells
      type: object
    SolverStep:
      description: Step is one use of a technique.
      properties:
        broken:
          $ref: "#/components/schemas/EngineViolation"
        cells:
          description: Cells are the cells that the step decides as Mark, ascending. They were empty and hold no clue.
          items:
            type: integer
          type: array
        chain:
          description: Broken is set on a step that assumes the opposite of Mark in its one cell. Chain is then the steps that follow from that, in order, and Broken the rule that can no longer be kept after them. Chain may be empty.
          items:
            $ref: "#/components/schemas/SolverStep"
          type: array
        mark:
          enum:
          - empty
          - sea
          - island
          type: string
        reason:
          description: Reason is the cells to look at, and is never empty. Where the step is about one clue's island, that clue comes first.
          items:
            type: integer
          type: array
        shapes:
          description: Shapes is set on a step that lists every way to finish one island. Those that are not ruled out agree on Cells.
          items:
            $ref: "#/components/schemas/SolverShape"
          type: array
        technique:
          type: string
      required:
      - technique
      - mark
      - cells
      - reason
      type: object
    Sprint:
      description: Sprint is how a run stands.
      properties:
        daily:
          type: boolean
        id:
          type: string
        millis:
          description: the time left, which is 0 once the run is over
          type: integer
        "n":
          description: N is the number of the position to answer, from 1. Position is absent once the run is over.
          type: integer
        position:
          $ref: "#/components/schemas/SprintPosition"
        score:
          description: the right marks
          type: integer
        streak:
          description: those in a row
          type: integer
        upcoming:
          description: Upcoming are the positions after it, whatever the answers. A client may show them without waiting.
          items:
            $ref: "#/components/schemas/SprintPosition"
          type: array
      required:
      - id
      - daily
      - score
      - streak
      - millis
      - "n"
      - upcoming
      type: object
    SprintBests:
      description: Bests are one player's best scores. Each is 0 if there is none.
      properties:
        all:
          type: integer
        daily:
          type: integer
        today:
          type: integer
      required:
      - daily
      - today
      - all
      type: object
    SprintContest:
      description: Contest names a table. A shared sprint counts only on its own, since others can tell of its positions.
      enum:
      - daily
      - today
      - all
      type: string
    SprintMark:
      description: Mark answers one position.
      properties:
        cell:
          type: integer
        mark:
          description: sea or island
          enum:
          - empty
          - sea
          - island
          type: string
        "n":
          description: the position's number, from 1
          type: integer
      type: object
    SprintMarked:
      description: Marked is the verdict on a mark, and how the run now stands.
      properties:
        daily:
          type: boolean
        id:
          type: string
        millis:
          description: the time left, which is 0 once the run is over
          type: integer
        "n":
          description: N is the number of the position to answer, from 1. Position is absent once the run is over.
          type: integer
        position:
          $ref: "#/components/schemas/SprintPosition"
        right:
          type: boolean
        score:
          description: the right marks
          type: integer
        seconds:
          description: that the mark earned or, if negative, cost
          type: integer
        streak:
          description: those in a row
          type: integer
        upcoming:
          description: Upcoming are the positions after it, whatever the answers. A client may show them without waiting.
          items:
            $ref: "#/components/schemas/SprintPosition"
          type: array
        verdict:
          $ref: "#/components/schemas/SprintVerdict"
      required:
      - right
      - verdict
      - seconds
      - id
      - daily
      - score
      - streak
      - millis
      - "n"
      - upcoming
      type: object
    SprintMiss:
      description: Miss is a mark that was not right, with the easiest step that was there to be taken.
      properties:
        cell:
          type: integer
        mark:
          description: sea or island
          enum:
          - empty
          - sea
          - island
          type: string
        "n":
          description: the position's number, from 1
          type: integer
        position:
          $ref: "#/components/schemas/SprintPosition"
        step:
          $ref: "#/components/schemas/SolverStep"
        verdict:
          $ref: "#/components/schemas/SprintVerdict"
      required:
      - "n"
      - cell
      - mark
      - verdict
      - position
      - step
      type: object
    SprintOverview:
      description: Overview is the caller's sprints, and the site's tables.
      properties:
        bests:
          $ref: "#/components/schemas/SprintBests"
        current:
          description: a run that is not over
          type: string
        daily:
          description: the caller's try at today's shared sprint
          type: string
        tables:
          items:
            $ref: "#/components/schemas/SprintTable"
          type: array
      required:
      - bests
      - tables
      type: object
    SprintPosition:
      description: Position is a board part of the way through.
      properties:
        clues:
          items:
            type: integer
          type: array
        height:
          type: integer
        marks:
          type: string
        width:
          type: integer
      required:
      - width
      - height
      - clues
      - marks
      type: object
    SprintReview:
      description: Review is what a run that is over came to.
      properties:
        bests:
          allOf:
          - $ref: "#/components/schemas/SprintBests"
          description: the caller's
        misses:
          items:
            $ref: "#/components/schemas/SprintMiss"
          type: array
        score:
          type: integer
      required:
      - score
      - misses
      - bests
      type: object
    SprintRow:
      description: Row is one player's best.
      properties:
        id:
          type: string
        name:
          type: string
        rank:
          type: integer
        score:
          type: integer
      required:
      - rank
      - id
      - name
      - score
      type: object
    SprintStartRequest:
      description: StartRequest asks for a run.
      properties:
        daily:
          description: today's shared sprint
          type: boolean
      type: object
    SprintTable:
      description: Table is the ten best signed-in players of a contest. Of equal scores the earlier is first.
      properties:
        contest:
          $ref: "#/components/schemas/SprintContest"
        rows:
          items:
            $ref: "#/components/schemas/SprintRow"
          type: array
      required:
      - contest
      - rows
      type: object
    SprintVerdict:
      description: Verdict is what a mark turned out to be.
      enum:
      - right
      - wrong
      - unproved
      type: string
    TrainerDrill:
      description: Drill is a position to find a technique in.
      properties:
        easiest:
          description: Easiest is false if the board also has an easier step. Some techniques are hardly ever the only way on.
          type: boolean
        marks:
          type: string
        puzzle:
          $ref: "#/components/schemas/EnginePuzzle"
        solution:
          type: string
        steps:
          items:
            $ref: "#/components/schemas/SolverStep"
          type: array
      required:
      - puzzle
      - marks
      - steps
      - solution
      - easiest
      type: object
    TrainerProgress:
      description: Progress is a player's standings, by technique.
      properties:
        standings:
          additionalProperties:
            $ref: "#/components/schemas/TrainerStanding"
          type: object
      type: object
    TrainerStanding:
      description: Standing is a player's progress with one technique.
      properties:
        found:
          description: drills found with no help
          type: integer
        weakness:
          description: from 0 to 9; it rises with each miss or stall, and falls with each drill found
          type: integer
      type: object
    UnrankedReason:
      description: Reason says why a result is unranked. Reasons are stored and sent to clients.
      enum:
      - unsolved
      - imported
      - ghost
      - archive
      - together
      - handicap
      - paused
      - assisted
      - interrupted
      - seen
      - late
      - set
      - club
      - held
      - hidden
      - banned
      - guest
      - managed
      type: string
    WebFailure:
      description: Failure is the body of a refusal or a failure. api.md has each code's status and cause.
      properties:
        error:
          allOf:
          - $ref: "#/components/schemas/FaultError"
          nullable: true
      required:
      - error
      type: object
    WebToday:
      description: Today is what waits for a player, in their language.
      properties:
        items:
          items:
            $ref: "#/components/schemas/WebTodayItem"
          type: array
      required:
      - items
      type: object
    WebTodayItem:
      description: A TodayItem is something that waits for a player. Unlike a [Notice], it is not news, and is shown only beside their board.
      properties:
        kind:
          description: daily, streak, homework or friend
          type: string
        link:
          description: a path on this site
          type: string
        text:
          type: string
        title:
          type: string
      required:
      - kind
      - title
      - text
      - link
      type: object
    WireGame:
      description: Game is a game's settings and standing. Anyone may see it.
      properties:
        abandoned:
          type: boolean
        archive:
          type: boolean
        break:
          description: the time that long absences have taken off the clock
          type: integer
        closed:
          type: boolean
        day:
          type: string
        difficulty:
          $ref: "#/components/schemas/EngineDifficulty"
        expected:
          description: who a rematch's lobby waits for, by name
          items:
            type: string
          type: array
        ghost:
          $ref: "#/components/schemas/WireGhost"
        height:
          type: integer
        id:
          type: string
        imported:
          type: boolean
        interrupted:
          type: boolean
        kind:
          $ref: "#/components/schemas/GameKind"
        limit:
          type: integer
        locked:
          description: nobody new may join
          type: boolean
        match:
          type: boolean
        mode:
          $ref: "#/components/schemas/GameMode"
        outcome:
          $ref: "#/components/schemas/WireOutcome"
        paused:
          type: boolean
        previous:
          type: string
        rated:
          type: boolean
        rematch:
          type: string
        round:
          type: integer
        rules:
          $ref: "#/components/schemas/WireRules"
        sea:
          type: integer
        showBoards:
          type: boolean
        style:
          type: string
        waitEnds:
          description: the clock at which it ends, unless an absent player comes back
          type: integer
        width:
          type: integer
      required:
      - id
      - mode
      - kind
      - rules
      - width
      - height
      - showBoards
      type: object
    WireGhost:
      description: Ghost is the recorded solve that a game is played against.
      properties:
        game:
          type: string
        mistakes:
          type: integer
        player:
          type: string
        progress:
          items:
            items:
              type: integer
            type: array
          type: array
        score:
          type: integer
        sea:
          items:
            type: integer
          type: array
        seconds:
          type: integer
      required:
      - game
      - player
      - seconds
      - mistakes
      - score
      - progress
      type: object
    WireOutcome:
      description: Outcome says who won and why.
      properties:
        why:
          $ref: "#/components/schemas/GameWhy"
        winner:
          type: string
      required:
      - why
      type: object
    WirePlayer:
      description: Player is a seat as anyone may see it.
      properties:
        assisted:
          type: boolean
        awaited:
          description: they are away, and the game stays open for them
          type: boolean
        computer:
          type: integer
        connected:
          type: boolean
        ended:
          type: integer
        held:
          type: boolean
        host:
          type: boolean
        marked:
          type: integer
        mistakes:
          type: integer
        name:
          type: string
        player:
          type: string
        ready:
          type: boolean
        result:
          $ref: "#/components/schemas/WireResult"
        sea:
          type: integer
        share:
          type: integer
        state:
          $ref: "#/components/schemas/GameState"
        why:
          $ref: "#/components/schemas/GameWhy"
      required:
      - player
      - name
      - state
      - connected
      - marked
      - sea
      - mistakes
      type: object
    WireResult:
      description: Result is what a seat that solved the board achieved.
      properties:
        mistakes:
          type: integer
        place:
          type: integer
        score:
          type: integer
        seconds:
          type: integer
      required:
      - place
      - seconds
      - mistakes
      - score
      type: object
    WireRules:
      description: Rules are those of a game's rules that change how a client presents it.
      properties:
        autoReady:
          type: boolean
        forfeit:
          type: boolean
        hintCostsRank:
          type: boolean
        race:
          type: boolean
        shared:
          type: boolean
      type: object
  securitySchemes:
    login:
      description: Set by the first request that needs a player.
      in: cookie
      name: nurikabe
      type: apiKey
info:
  description: The REST API. Moves go over the WebSocket that protocol.md describes. Responses may gain fields and values, and clients ignore those that they do not know. Cells count from 0 in row order.
  license:
    name: MIT
  title: Nurikabe Race
  version: "1"
openapi: 3.0.3
paths:
  /api/v1/check:
    post:
      description: A puzzle that cannot be played gets an answer too. One that is in live play is refused with `live-puzzle`.
      operationId: checkPuzzle
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayCheckRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayCheck"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Read a puzzle, count its solutions and grade it
  /api/v1/clubs:
    post:
      description: A guest, or a visitor without a login, becomes an account.
      operationId: createClub
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ClubNameRequest"
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClubMembership"
          description: Created
        default:
          $ref: "#/components/responses/Error"
      summary: Create a club, as its organiser
  /api/v1/clubs/join:
    post:
      description: Joining again changes nothing. A guest, or a visitor without a login, becomes an account.
      operationId: joinClub
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ClubInvitation"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClubMembership"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Become a member
  /api/v1/clubs/{id}:
    delete:
      operationId: deleteClub
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Delete a club with its sets and tables, as an organiser
    get:
      description: Here and on a club's other routes, a stranger gets `not-found` and a removed member `removed`.
      operationId: getClub
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClubView"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: A club with its members
    patch:
      operationId: renameClub
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ClubNameRequest"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Rename a club, as an organiser
  /api/v1/clubs/{id}/cards:
    post:
      description: A bad name refuses them all. If the server fails part way, the answer has fewer cards than names.
      operationId: makeCards
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - description: If given, each card has a `qr`.
        in: query
        name: qr
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ClubCardsRequest"
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClubCards"
          description: Created
        default:
          $ref: "#/components/responses/Error"
      summary: Make an account and a member of each name, as an organiser
  /api/v1/clubs/{id}/daily:
    get:
      operationId: getClubDaily
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - description: 6, 8 or 10. 8 if absent.
        in: query
        name: size
        schema:
          type: integer
      - description: Such as 2026-01-31. Today if absent.
        in: query
        name: day
        schema:
          type: string
      - description: The time zone whose day is today, such as America/Los_Angeles. UTC if absent.
        in: query
        name: zone
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClubDailyTable"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The members' solves of one daily
  /api/v1/clubs/{id}/invite:
    post:
      operationId: replaceInvite
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClubInvitation"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Replace a club's invitation, as an organiser
  /api/v1/clubs/{id}/leave:
    post:
      operationId: leaveClub
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Leave a club, and lose one's points in it
  /api/v1/clubs/{id}/members/{member}:
    patch:
      operationId: changeClubMember
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: path
        name: member
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ClubMemberChange"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Rename, remove, readmit or appoint a member, as an organiser
  /api/v1/clubs/{id}/members/{member}/card:
    post:
      description: It is `not-managed` for an account that the club did not make.
      operationId: replaceCard
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: path
        name: member
        required: true
        schema:
          type: string
      - description: If given, each card has a `qr`.
        in: query
        name: qr
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClubCard"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Replace a member's card and sign their devices out, as an organiser
  /api/v1/clubs/{id}/members/{member}/challenge:
    post:
      operationId: challengeClubMember
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: path
        name: member
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ClubRaceRequest"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Ask a member to race the caller's solve of today's daily
  /api/v1/clubs/{id}/members/{member}/race:
    post:
      description: A daily that was begun before comes back as it is.
      operationId: raceClubMember
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: path
        name: member
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ClubRaceRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlaySeated"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Begin the caller's one attempt at today's daily, against a member's ghost
  /api/v1/clubs/{id}/members/{member}/report:
    post:
      operationId: reportClubMember
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: path
        name: member
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Report what the club calls a member to the moderators
  /api/v1/clubs/{id}/record:
    get:
      operationId: getClubRecord
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - description: A member.
        in: query
        name: a
        schema:
          type: string
      - description: Another.
        in: query
        name: b
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClubRecord"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: How one member has done against another
  /api/v1/clubs/{id}/season:
    get:
      operationId: getClubSeason
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - description: Such as 2026-01. This month if absent.
        in: query
        name: season
        schema:
          type: string
      - description: The time zone whose day is today, such as America/Los_Angeles. UTC if absent.
        in: query
        name: zone
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClubSeason"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: A month's table
  /api/v1/clubs/{id}/sets:
    get:
      operationId: listClubSets
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - description: From 1. A page has 25 rows.
        in: query
        name: page
        schema:
          type: integer
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SetList"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: A club's sets
  /api/v1/clubs/{id}/training:
    get:
      operationId: getClubTraining
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - description: "`daily`, `today` or `all` for a sprint's score. `pace` if absent."
        in: query
        name: by
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClubTraining"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The members' paces and best sprints
  /api/v1/daily:
    get:
      description: Holds no clues and starts nothing. Creating a game of mode `daily` does.
      operationId: getDaily
      parameters:
      - description: Such as 2026-01-31. Today if absent.
        in: query
        name: day
        schema:
          type: string
      - description: The time zone whose day is today, such as America/Los_Angeles. UTC if absent.
        in: query
        name: zone
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Daily"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: How a day's dailies stand for the caller
  /api/v1/daily/archive:
    get:
      operationId: getDailyArchive
      parameters:
      - description: Such as 2026-01-31. Today if absent.
        in: query
        name: before
        schema:
          type: string
      - description: The time zone whose day is today, such as America/Los_Angeles. UTC if absent.
        in: query
        name: zone
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DailyArchive"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Past dailies, the newest first
  /api/v1/daily/leaderboard:
    get:
      operationId: getDailyLeaderboard
      parameters:
      - description: 6, 8 or 10. 8 if absent.
        in: query
        name: size
        schema:
          type: integer
      - description: Such as 2026-01-31. Today if absent.
        in: query
        name: day
        schema:
          type: string
      - description: The time zone whose day is today, such as America/Los_Angeles. UTC if absent.
        in: query
        name: zone
        schema:
          type: string
      - description: From 1. A page has 25 rows.
        in: query
        name: page
        schema:
          type: integer
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ResultDailyTable"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The ranked attempts at one daily
  /api/v1/drills/{technique}:
    post:
      description: It needs no login, and nothing is stored.
      operationId: makeDrill
      parameters:
      - in: path
        name: technique
        required: true
        schema:
          type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TrainerDrill"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: "A position in which to practise a technique: one of those in techniques.md, up to expert"
  /api/v1/feed:
    get:
      description: See protocol.md.
      operationId: openFeed
      parameters:
      - description: Up to 8 times.
        in: query
        name: topic
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "101":
          description: Switching Protocols
        default:
          $ref: "#/components/responses/Error"
      summary: Open a WebSocket that follows topics
  /api/v1/follow/{token}:
    get:
      description: It is `not-found` once the link is revoked.
      operationId: follow
      parameters:
      - in: path
        name: token
        required: true
        schema:
          type: string
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Following"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The game that a follow link's owner played last
  /api/v1/games:
    post:
      description: Makes a guest if need be. For a daily, asking again returns the same game. A pasted puzzle is refused with `bad-puzzle`, `no-solution`, `multiple-solutions`, `nothing-to-shade`, `solver-timeout` or `live-puzzle`, and a ghost with `hidden` or `not-solved`.
      operationId: createGame
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayGameRequest"
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlaySeated"
          description: Created
        default:
          $ref: "#/components/responses/Error"
      summary: Create a game and sit down at it
  /api/v1/games/{id}:
    get:
      description: Holds no clues or marks, and starts no clock. Only the socket knows who is connected.
      operationId: getGame
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlaySummary"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: A game's settings and players
    patch:
      description: Nobody is ready afterwards.
      operationId: configureRace
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayLobbyChange"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Change a race's board, as its host in the lobby
  /api/v1/games/{id}/computers:
    post:
      description: It is always ready.
      operationId: addComputer
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayComputerRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlaySummary"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Seat a computer, as the host of a race's lobby
  /api/v1/games/{id}/join:
    post:
      description: Makes a guest if need be. Joining again returns the same seat.
      operationId: joinRace
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlaySeated"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Take a seat in a race's lobby, or in a co-op at any time
  /api/v1/games/{id}/latest:
    get:
      operationId: getLatestGame
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlaySeated"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The last of a game's rematches, or the game itself
  /api/v1/games/{id}/pace:
    get:
      description: It is empty for any other game.
      operationId: getPaceChange
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PaceChange"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: What a solve did to the caller's pace
  /api/v1/games/{id}/party:
    get:
      description: Anyone but a member gets `not-found`.
      operationId: getPartyOfRound
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartyView"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The party that a game is a round of
  /api/v1/games/{id}/qr:
    get:
      operationId: getQRCode
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      responses:
        "200":
          content:
            image/png: {}
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: A QR code of the game's link
  /api/v1/games/{id}/rating:
    get:
      description: Ready as soon as it is decided, even if the caller plays on, and empty before.
      operationId: getMatchRating
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ResultMatchRating"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: What a rated match did to the caller's rating
  /api/v1/games/{id}/rematch:
    post:
      description: It is created if need be, and all who ask get the same. Once a race has started they get no seat, and can watch.
      operationId: rematch
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlaySeated"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Take a seat in the game that the group has moved on to
  /api/v1/games/{id}/replay:
    get:
      description: It is `still-playing` until the game is over or the caller may see a solved board, and `hidden` for a daily that the caller has not played.
      operationId: getReplay
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - description: "`false` leaves each move's `errors` empty, which is much cheaper."
        in: query
        name: errors
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayReplay"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Every move of a game
  /api/v1/games/{id}/result:
    get:
      description: Ready as soon as the caller's own game is over, and `not-found` before.
      operationId: getResult
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ResultReport"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: What the caller's game came to
  /api/v1/games/{id}/review:
    get:
      description: Refused like the replay.
      operationId: getReview
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - description: A seat. The default is the caller's, or else p1.
        in: query
        name: player
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/CoachReview"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Where a player first went wrong, and where they stalled
  /api/v1/games/{id}/set:
    get:
      operationId: getSetOfGame
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SetView"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The set that a game is the caller's attempt in
  /api/v1/games/{id}/ws:
    get:
      description: The cookie's seat plays, and anyone else watches. See protocol.md.
      operationId: openSocket
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - description: If given, the socket only watches, whatever the cookie.
        in: query
        name: watch
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "101":
          description: Switching Protocols
        default:
          $ref: "#/components/responses/Error"
      summary: Open the game's WebSocket
  /api/v1/leaderboards:
    get:
      operationId: getLeaderboard
      parameters:
      - description: From 1. A page has 25 rows.
        in: query
        name: page
        schema:
          type: integer
      - description: 8 if absent.
        in: query
        name: size
        schema:
          type: integer
      - description: "`medium` if absent."
        in: query
        name: difficulty
        schema:
          type: string
      - description: "`today`, `week` or, if absent, `all`."
        in: query
        name: period
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ResultLeaderboard"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Each signed-in player's best score
  /api/v1/login:
    post:
      description: A guest's games move to the account. Refuses with `wrong-code`.
      operationId: logIn
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AccountCodeRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AccountHolder"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Sign in with a device code, a recovery code or a card
  /api/v1/login/check:
    post:
      description: It signs nobody in, and leaves the code as it is.
      operationId: checkCode
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AccountCodeRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AccountHolder"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Whose account a code opens
  /api/v1/login/passkey:
    post:
      description: A guest's games move to the account.
      operationId: logInByPasskey
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AccountPasskeyAnswer"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AccountHolder"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Sign in with a passkey
  /api/v1/login/passkey/options:
    post:
      operationId: beginPasskeyLogIn
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AccountPasskeyOptions"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The options with which to ask for a passkey, within 10 minutes
  /api/v1/logout:
    post:
      description: A guest who logs out cannot come back.
      operationId: logOut
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AccountLogOutRequest"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Revoke the caller's login
  /api/v1/match:
    delete:
      description: The status is `matched` if the pairing came first.
      operationId: cancelMatch
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchSearch"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Leave the queue
    post:
      description: "Then follow the feed's topic `match`, or repeat this each second: after 5 s of silence a player is no longer paired. Once matched, open the game's socket and send `ready`. The same game comes back until the caller's part in it is over. Makes a guest if need be. Refuses with `banned`."
      operationId: seekMatch
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MatchSearch"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Enter the queue for a quick match, or stay in it
  /api/v1/me:
    delete:
      operationId: deleteMe
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Erase the caller's account, or guest, for good
    get:
      description: Never sets a cookie.
      operationId: getMe
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ResultMe"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Who the caller is
    patch:
      description: Makes a guest if need be. Refuses with `bad-name`.
      operationId: rename
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ResultNameRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ResultMe"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Choose a public name
  /api/v1/me/access:
    get:
      operationId: getAccess
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AccountAccess"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The caller's ways to sign in, and the devices that are signed in
  /api/v1/me/account:
    post:
      description: Its recovery code cannot be read again.
      operationId: signUp
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AccountSignUpRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AccountRecovery"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Make the caller, a guest or nobody yet, an account
  /api/v1/me/challenges:
    get:
      operationId: listChallenges
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ChallengeList"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Who has raced the caller's solves or challenged them in the last 30 days, the newest first
  /api/v1/me/challenges/seen:
    post:
      operationId: markChallengesSeen
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: End the notice of the caller's challenges
  /api/v1/me/clubs:
    get:
      operationId: listClubs
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ClubList"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The caller's clubs
  /api/v1/me/computers:
    get:
      operationId: getComputerRecord
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ComputerRecord"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The caller's wins and losses against each level of computer, and the level to try next
  /api/v1/me/device-code:
    post:
      operationId: makeDeviceCode
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AccountDeviceCode"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Make a code that signs in one other browser, within 10 minutes
  /api/v1/me/devices/{id}:
    delete:
      operationId: signOutDevice
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Sign one device out
  /api/v1/me/export:
    get:
      operationId: exportMe
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ResultExport"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Download the caller's data
  /api/v1/me/follow:
    delete:
      operationId: revokeFollowLink
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Switch following off
    get:
      operationId: getFollowLink
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FollowLink"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The caller's follow link
    post:
      description: Makes a guest if need be. The link's page is /follow/{token}.
      operationId: renewFollowLink
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/FollowLink"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Make a follow link, and revoke the one before
  /api/v1/me/pace:
    get:
      description: It is 1500 before the first solve.
      operationId: getPace
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PaceOwn"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The caller's rating for solving alone
  /api/v1/me/passkeys:
    post:
      operationId: addPasskey
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AccountPasskeyAnswer"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Add the passkey that was made with those options
  /api/v1/me/passkeys/options:
    post:
      operationId: beginPasskey
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AccountPasskeyOptions"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The options with which to make a passkey, within 10 minutes
  /api/v1/me/providers/{id}:
    post:
      description: The same browser must then open the answer's `url`.
      operationId: addProvider
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AccountConsent"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Begin to add github, google, discord or oidc to the caller's account
  /api/v1/me/puzzles:
    get:
      operationId: listPuzzles
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PuzzleList"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The caller's saved puzzles, the newest first
  /api/v1/me/recovery-code:
    post:
      operationId: replaceRecoveryCode
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AccountRecovery"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Make a recovery code, and end the former one
  /api/v1/me/sets:
    get:
      operationId: listSets
      parameters:
      - description: From 1. A page has 25 rows.
        in: query
        name: page
        schema:
          type: integer
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SetList"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The sets that the caller has made or begun
  /api/v1/me/today:
    get:
      operationId: getToday
      parameters:
      - description: The time zone whose day is today, such as America/Los_Angeles. UTC if absent.
        in: query
        name: zone
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WebToday"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: "What waits for the caller, in their language: today's dailies, their clubs' sets, and how their clubs' members have done"
  /api/v1/me/trainer:
    patch:
      description: "`found` never falls."
      operationId: saveTrainerProgress
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TrainerProgress"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/TrainerProgress"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Store the given standings in the trainer, and read all of the caller's
  /api/v1/me/ways/{id}:
    delete:
      operationId: removeWay
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Remove a way to sign in, unless it is the last
  /api/v1/moderation:
    get:
      operationId: getCases
      parameters:
      - description: From 1. A page has 25 rows.
        in: query
        name: page
        schema:
          type: integer
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ModerationCases"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: What awaits the moderators, what they can undo, and a page of the log
  /api/v1/moderation/actions:
    post:
      operationId: moderate
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ModerationAction"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Act as a moderator
  /api/v1/offline-boards:
    post:
      description: Takes no `puzzle`, needs no login and stores nothing. No game is ever dealt this board.
      operationId: makeOfflineBoard
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayBoardChoice"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PlayOfflineBoard"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: A new board with its solution, to keep on a device or to print
  /api/v1/paces:
    get:
      operationId: getPaces
      parameters:
      - description: From 1. A page has 25 rows.
        in: query
        name: page
        schema:
          type: integer
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  entries:
                    items:
                      $ref: "#/components/schemas/PaceEntry"
                    type: array
                  page:
                    type: integer
                  pages:
                    description: at least 1
                    type: integer
                  total:
                    description: rows on all pages
                    type: integer
                  you:
                    $ref: "#/components/schemas/PaceEntry"
                required:
                - page
                - pages
                - total
                - entries
                type: object
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The signed-in players with ten solves or more, the fastest first
  /api/v1/parties:
    post:
      description: Makes a guest if need be. By default it has 5 rounds of 300 seconds on medium boards of size 8.
      operationId: createParty
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PartyCreateRequest"
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartyView"
          description: Created
        default:
          $ref: "#/components/responses/Error"
      summary: Create a party, as its host
  /api/v1/parties/{code}:
    get:
      operationId: getParty
      parameters:
      - in: path
        name: code
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartyView"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: A party with its standings
    patch:
      description: A running round keeps its own.
      operationId: configureParty
      parameters:
      - in: path
        name: code
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PartySettingsChange"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartyView"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Change a party's settings, as its host
  /api/v1/parties/{code}/computers:
    post:
      description: It plays from the next round on. A party has at most one of each level.
      operationId: addPartyComputer
      parameters:
      - in: path
        name: code
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PartyComputerRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartyView"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Add the computer of a level, as the host
  /api/v1/parties/{code}/end-round:
    post:
      description: In its countdown it is called off, and is not used up.
      operationId: endRound
      parameters:
      - in: path
        name: code
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartyView"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: End the running round, if there is one, as the host
  /api/v1/parties/{code}/join:
    post:
      description: Makes a guest if need be. Joining again changes nothing.
      operationId: joinParty
      parameters:
      - in: path
        name: code
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartyView"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Become a member, and take a seat in a running round
  /api/v1/parties/{code}/members/{member}:
    delete:
      description: They cannot join again until the host lets them.
      operationId: removeMember
      parameters:
      - in: path
        name: code
        required: true
        schema:
          type: string
      - in: path
        name: member
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartyView"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Remove a member, as the host
    patch:
      description: Any member may set their own `playing`.
      operationId: changeMember
      parameters:
      - in: path
        name: code
        required: true
        schema:
          type: string
      - in: path
        name: member
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PartyMemberChange"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartyView"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Change a member, as the host
  /api/v1/parties/{code}/members/{member}/readmit:
    post:
      operationId: readmitMember
      parameters:
      - in: path
        name: code
        required: true
        schema:
          type: string
      - in: path
        name: member
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartyView"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Let a removed member back in, with their points, as the host
  /api/v1/parties/{code}/qr:
    get:
      operationId: getPartyQRCode
      parameters:
      - in: path
        name: code
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            image/png: {}
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: A QR code of the party's link
  /api/v1/parties/{code}/series:
    post:
      operationId: newSeries
      parameters:
      - in: path
        name: code
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PartySeriesRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartyView"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Wipe the rounds and points and begin again, as the host
  /api/v1/parties/{code}/standings.csv:
    get:
      operationId: getStandingsCSV
      parameters:
      - in: path
        name: code
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            text/csv: {}
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The standings with each round's points, for the host
  /api/v1/parties/{code}/start:
    post:
      description: Seats all who play and begins the countdown. While a round runs it changes nothing. A board in the body is for this round alone.
      operationId: startRound
      parameters:
      - in: path
        name: code
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PlayBoardChoice"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PartyView"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Start the next round, as the host
  /api/v1/parties/{code}/ws:
    get:
      description: It sends the party, with `"type":"party"` and without `you`, on connecting and after each change. A club's party can be followed only through the feed.
      operationId: openPartySocket
      parameters:
      - in: path
        name: code
        required: true
        schema:
          type: string
      responses:
        "101":
          description: Switching Protocols
        default:
          $ref: "#/components/responses/Error"
      summary: Open a WebSocket that follows the party
  /api/v1/players/{id}:
    get:
      description: Others see no profile of a guest or a banned player, and no result that is unsolved, imported, held or hidden.
      operationId: getProfile
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - description: From 1. A page has 25 rows.
        in: query
        name: page
        schema:
          type: integer
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ResultProfile"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: A player's profile
  /api/v1/players/{id}/pace:
    get:
      description: Refused like their profile.
      operationId: getPaceProfile
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PaceProfile"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: A player's pace over time
  /api/v1/puzzles:
    post:
      description: Makes a guest if need be. The link's page is /puzzles/{id}. Saving a puzzle again keeps its id. Refused like a pasted puzzle in a new game, and with `bad-name` or `too-many-puzzles`.
      operationId: savePuzzle
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PuzzleSaveRequest"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PuzzleSavedPuzzle"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Give a puzzle a lasting link
  /api/v1/puzzles/{id}:
    delete:
      operationId: deletePuzzle
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Delete a puzzle that the caller saved
    get:
      operationId: getPuzzle
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PuzzleSavedPuzzle"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: A saved puzzle
    patch:
      description: Refused with `bad-name`.
      operationId: captionPuzzle
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PuzzleCaption"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PuzzleSavedPuzzle"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Change the title or byline of a puzzle that the caller saved
  /api/v1/ratings:
    get:
      operationId: getRatings
      parameters:
      - description: From 1. A page has 25 rows.
        in: query
        name: page
        schema:
          type: integer
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                properties:
                  entries:
                    items:
                      $ref: "#/components/schemas/ResultRatingEntry"
                    type: array
                  page:
                    type: integer
                  pages:
                    description: at least 1
                    type: integer
                  total:
                    description: rows on all pages
                    type: integer
                  you:
                    $ref: "#/components/schemas/ResultRatingEntry"
                required:
                - page
                - pages
                - total
                - entries
                type: object
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Everyone who has played a rated match
  /api/v1/reports:
    post:
      description: Makes a guest if need be. A name's target may also be a seat, as GAME/p1. A repeated report counts once.
      operationId: fileReport
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ModerationSubject"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Report a name, a title or a result to the moderators
  /api/v1/sets:
    post:
      description: Makes a guest if need be. A puzzle that cannot be played is left out and named. If none can, the request is refused like a pasted puzzle in a new game.
      operationId: createSet
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SetCreateRequest"
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SetCreated"
          description: Created
        default:
          $ref: "#/components/responses/Error"
      summary: Create a collection or, with `closes`, a contest
  /api/v1/sets/{id}:
    delete:
      operationId: deleteSet
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "204":
          description: No Content
        default:
          $ref: "#/components/responses/Error"
      summary: Delete a set, as its owner or an organiser of its club
    get:
      description: Holds no clues. A club's set is for its members.
      operationId: getSet
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SetView"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: A set with the caller's progress
    patch:
      operationId: changeSet
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SetChange"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SetView"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Change a set, as its owner
  /api/v1/sets/{id}/close:
    post:
      operationId: closeSet
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SetView"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: End a contest now, as its owner
  /api/v1/sets/{id}/puzzles/{n}/start:
    post:
      description: Makes a guest if need be. In a contest it is always their one attempt, and a new one is `not-open` outside their time. A collection gives a new game in place of one that ended unsolved.
      operationId: startSetPuzzle
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - in: path
        name: "n"
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SetStarted"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The caller's game of a puzzle, counted from 1
  /api/v1/sets/{id}/report:
    get:
      operationId: getSetReport
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SetReport"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Who did what, for the owner and, unless it is a contest that has not closed, the club's organisers
  /api/v1/sets/{id}/report.csv:
    get:
      operationId: getSetReportCSV
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            text/csv: {}
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The report as a spreadsheet
  /api/v1/sets/{id}/sheet:
    get:
      description: Until a contest closes it is `hidden` to all but the owner.
      operationId: getSetSheet
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SetSheet"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: A set's puzzles with their solutions
  /api/v1/sets/{id}/standings:
    get:
      description: It is `hidden` if the owner keeps it until the close. A collection's is for its owner and organisers.
      operationId: getSetStandings
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SetStandings"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: A set's solvers, best first
  /api/v1/sprints:
    get:
      operationId: getSprints
      parameters:
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SprintOverview"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: The caller's bests and unfinished sprint, and the site's tables
    post:
      description: Makes a guest if need be. For the shared sprint, asking again returns the same run.
      operationId: startSprint
      parameters:
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SprintStartRequest"
      responses:
        "201":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sprint"
          description: Created
        default:
          $ref: "#/components/responses/Error"
      summary: Begin a sprint, whose clock runs at once
  /api/v1/sprints/{id}:
    get:
      operationId: getSprint
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Sprint"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: How one of the caller's sprints stands
  /api/v1/sprints/{id}/marks:
    post:
      description: A repeated `n` changes nothing. Refuses with `game-over` or `out-of-order`, and at no cost with `bad-cell` or `clue-cell`.
      operationId: markSprint
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      requestBody:
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SprintMark"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SprintMarked"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: Answer the next position
  /api/v1/sprints/{id}/review:
    get:
      description: It is `still-playing` until the sprint is over.
      operationId: reviewSprint
      parameters:
      - in: path
        name: id
        required: true
        schema:
          type: string
      - $ref: "#/components/parameters/account"
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SprintReview"
          description: OK
        default:
          $ref: "#/components/responses/Error"
      summary: A sprint's misses
  /auth/demo:
    post:
      description: The body is a form with `name` and `return`.
      operationId: demoSignIn
      responses:
        "303":
          description: See Other
        default:
          description: A page or a line of text that says what went wrong.
      summary: Sign in by name, on a server with --demo-login
  /auth/{provider}:
    get:
      operationId: beginSignIn
      parameters:
      - in: path
        name: provider
        required: true
        schema:
          type: string
      - description: A path on this site to end at.
        in: query
        name: return
        schema:
          type: string
      responses:
        "303":
          description: See Other
        default:
          description: A page or a line of text that says what went wrong.
      summary: "Send a browser to a sign-in provider: github, google, discord or oidc"
  /auth/{provider}/callback:
    get:
      operationId: finishSignIn
      parameters:
      - in: path
        name: provider
        required: true
        schema:
          type: string
      - in: query
        name: state
        schema:
          type: string
      - in: query
        name: code
        schema:
          type: string
      - in: query
        name: error
        schema:
          type: string
      responses:
        "303":
          description: See Other
        default:
          description: A page or a line of text that says what went wrong.
      summary: Where the provider sends the browser back to
  /healthz:
    get:
      operationId: getHealth
      responses:
        "200":
          content:
            text/plain: {}
          description: OK
        default:
          description: A page or a line of text that says what went wrong.
      summary: Whether the process serves
  /readyz:
    get:
      description: It is 503 while the node is stopping or cannot reach its database.
      operationId: getReadiness
      responses:
        "200":
          content:
            text/plain: {}
          description: OK
        default:
          description: A page or a line of text that says what went wrong.
      summary: Whether a load balancer should send requests here
security:
- login: []
- {}
