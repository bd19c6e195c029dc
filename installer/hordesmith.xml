<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hordesmith-project">
    <comment>Hordesmith project</comment>
    <comment xml:lang="ko">Hordesmith 프로젝트</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="hordesmith"/>
    <glob pattern="*.horde"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Hord"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-hordesmith-replay">
    <comment>Hordesmith replay</comment>
    <comment xml:lang="ko">Hordesmith 리플레이</comment>
    <icon name="hordesmith"/>
    <glob pattern="*.hreplay"/>
  </mime-type>
</mime-info>
