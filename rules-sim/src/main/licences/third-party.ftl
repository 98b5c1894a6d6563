<#-- Writes META-INF/THIRD-PARTY.txt from the poms of the libraries in the jar. -->
Azar's own licence is in azar-LICENSE. This jar also holds the libraries below.
The Apache License 2.0 is in LICENSE, and the notices that it calls for are in NOTICE.
<#-- The MIT and BSD licences name a holder, which no pom gives. These are from the libraries' sources. -->
<#assign copyrights = {
  "me.tongfei": {"years": "2015-2020", "holder": "Tongfei Chen"},
  "org.jline": {"years": "2002-2023", "holder": "the original author(s)"},
  "org.pcollections": {"years": "2008, 2022", "holder": "Harold Cooper and Ran Ari-Gur"}
}>
<#list dependencyMap as entry>
<#assign library = entry.getKey() licences = entry.getValue()?join(", ")>

== ${library.name} (${library.groupId}:${library.artifactId}:${library.version})
${licences}
<#if licences?contains("MIT")>

<#assign copyright = copyrights[library.groupId]>
<#include "META-INF/licenses/mit/license.txt.ftl">
<#elseif licences?contains("BSD")>

<#assign copyright = copyrights[library.groupId] organizationName = library.name + " project">
<#include "META-INF/licenses/bsd_3/license.txt.ftl">
<#elseif !licences?contains("Apache")>
<#stop "Add the text of " + licences + " for " + library.name + ".">
</#if>
</#list>
