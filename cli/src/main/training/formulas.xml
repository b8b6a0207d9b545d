<property-set xmlns="http://mcc.lip6.fr/">
  <property><id>bound</id><formula><place-bound><place>full</place></place-bound></formula></property>
  <property>
    <id>stops</id>
    <formula>
      <exists-path><finally><conjunction>
        <negation><is-fireable><transition>put</transition></is-fireable></negation>
        <integer-le><integer-constant>2</integer-constant><tokens-count><place>full</place></tokens-count></integer-le>
      </conjunction></finally></exists-path>
    </formula>
  </property>
</property-set>
