game: batteries
id: call-out
name: Call-Out
blurb: Somebody is still out there. The road, the stop and the rescue are dealt afresh each time.
art: ☎️
order: 6
uses: [parts]
