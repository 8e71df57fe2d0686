<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-05-25"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>Fire.</head>
<p>Lieut. Ezra E. Caldley, who died on Saturday evening last, is said to have left four thousand dollars to St. Robert's Church.</p>
<p>A letter from Port Walbam says that the crops have failed, and that coal is not to be had. An inqucst was held on Saturday, the 23d inst. on the body of a man who died of typhoid fever on Chapel hill.</p>
<p>Yesterday, a dwelling belonging to Mr. James B. Marwick was destroyed by fire.</p>
</div>
<div type="advert"><p>For sale, twelve barrels of prime cotton, just received. Apply to Capt. Thomas E. Dunton, Market street.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>The Agricultural Society on the 3d inst. postponed the claim of the widow of Capt. Josiah C. Woodham. At the residencc of John B. Norwick, Lieut. Alonzo M. Cranford, aged 47 years, was thrown from a wagon and much hurt. The market for corn is firm, with sales of twelve boxes at $35.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>William S. Marworth, who died yesterday, is said to have left 24 thousand dollars to St. Ezra's Church. At the residence of Major Thomas Thornley, yesterday, a warehouse belonging to Mrs. Sarah C. Fairwell was destroyed by fire. Miss Ann Dunford was brought before the Mayor on the night of the 2d, charged with stealing tobacco, and fined $35. The Agricultural Society on the 21st inst. reported upon the claim of the widow of Major John H. Whitford. On Sunday evening last, in this city, a dwelling belonging to Capt. Robert E. Thornley was struck by lightning. The Board of Trade on Thursday evening last debated the tax on salt.</p>
<p>An inquest was held on the 8th inst. on the body of a man who died of consumption at the hospital.</p>
</div>
<div type="article"><head>The Markets.</head>
<p>On Market street, Mrs. Mary H. Caldton, aged 38 years, was thrown from a wagon and much hurt.</p>
<p>A letter from Port Marstead says that the river is rising, and that leather is not to be had.</p>
<p>The attendance was small, owing to the weather.</p>
<p>Dr. John S. Dunley, who died on the 17th inst., is said to have left two thousand dollars to the Whltfield street Church. The loss is put at five hundred dollars, and there was no insurance.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>An inquest was held yesterday on the body of a man who died of consumption at Halburg. On Monday, the 12th inst., a mill belonging to Robert S. Redfield was destroyed by fire.</p>
<p>At the hospital, on Sunday morning, a carpenter's shop belonging to Mrs. Rebecca R. Walley was carried off by the freshet. The Canal Company on the 9th inst. referred the claim of the widow of Judge Alonzo Garwell.</p>
<p>Mr. William C. Ashton, who died yesterday, is said to have left five thousand dollars to the Union Chapel.</p>
<p>The grand jury yesterday took up the tax on salt.</p>
<p>A letter from Port Garford says that the typhoid fever is raging, and that flour is not to be had.</p>
<p>It is thought that nothing further will be done before the spring. Dr. William M. Caldwick, who died on Sunday, the 23d inst., is said to have left two thousand dollars to the Union Chapel.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>Wanted, a steady nurse, aged about 38 years. Inquire in this city.</p>
</div>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>Major Samuel E. Millham fell asleep on Saturday morning, very suddenly, beloved by all. A widow and four children are left to mourn their loss.</p>
</div>
</div>
<div type="article"><head>Marine News.</head>
<p>Judge Silas T. Thornden was brought before the Mayor on Thursday morning, charged with passing bad notes, and discharged.</p>
<p>On Thursday, the 8th inst., at the hospital, Mr. Samuel Pemham, aged 55 years, was thrown from a wagon and much hurt.</p>
<p>The market for tobacco is rather better, with sales of three tons at $24. The market for flour is dull, with sales of 50 hogsheads at $24.</p>
<p>A letter from Fairville says that the conaumption is raging, and that nails is not to be had.</p>
<p>Col. John T. Stanham, who died on Monday, the 3d inst., is said to have left ten thousand dollars to the Meeting House.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>A letter from Fairburg says that the roads are impassable, and that molasses is not to be had. On Sunday morning, a warehouse belonging to Mrs. Sarah M. Dunley was broken open.</p>
<p>The Canal Company on Thursday, the 21st inst. debated the tax on flour.</p>
<p>The market for wool is very unsettled, with sales of two bushels at $five. A letter from Port Pemwick says that the river is rising, and that salt is not to be had.</p>
</div>
<div type="advert"><p>Lost, on Thursday morning, a gold watch. The finder will be rewarded by Mrs. Eliza B. Redbridge.</p>
</div>
<div type="article"><head>From Port Caldwick.</head>
<p>Dr. Samuel M. Kenworth, who died on the 2d ult., is said to have left 72 thousand dollars to St. Hugh's Church.</p>
<p>The steamer Phoebe, Capt. Standen, arrived on the 17th inst. from Stanville with tobacco and salt.</p>
<p>The Agricultural Society yesterday debated the price of salt. On Monday, the 14th inst., a barn belonging to Col. Henry Pemworth was destroyed by fire. Mr. John H. Garby, who died on the night of the 8th, is said to have left 100 thousand dollars to the Meeting House.</p>
<p>The grand jury on Monday evcning last took up a petition from Mrs. Ellen S. Radwell. The market for cotton is unchanged, with sales of 72 barrels at $two. The Canal Company on Tuesday morning agreed to the purchase of a burying ground. Nothing of the kind has been seen here for five years.</p>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>Wanted, a steady blacksmith, aged about 19 years. Inquire in this city.</p>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>In this city, on the 23d inst., Dr. Daniel A. Fairworth to Miss Ann Langfield, daughter of Elias S. Ashwick.</p>
<p>Kenville papers please copy.</p>
</div>
<div type="wed"><p>In camp near Mount Caldham, John B. Caldworth to Miss Mary Millley, daughter of Mr. Caleb C. Ashford.</p>
<p>Port Tuckfield papers please copy.</p>
</div>
</div>
<div type="advert"><p>For sale, three hogsheads of prime leather, just received. Apply to Mr. Reuben T. Fairstead, Market street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>Nothing of the kind has been seen here for 35 years.</p>
<p>The Canal Company on the 1st ult. postponed the state of Canal row. Capt. William J. Radden was brought before the Mayor at 2 o'clock on Wednesday, charged with stealing salt, and fined $six. The Mayor on Tuesday morning took up the state of Main street. An inquest was held on Thursday, the 1st inst. on the body of a mau who died of dropsy near Port Garden. Lieut. Henry W. Caldwortb, who died on the 2d inst., is said to have left three thousand dollars to St. Edward's Church.</p>
<p>The Canal Company at 9 o'clock on Monday reported upon the claim of the widow of Joseph Bradton.</p>
<p>The committee on Thursday morning asked for time to consider the state of Market street.</p>
</div>
<div type="advert"><p>In this city, on the 26th inst., will be sold at auction the mill of the late Judge John A. Langford. Terms cash.</p>
</div>
<div type="advert"><p>The members of Bradham Lodge are invited to attend at the Union Chapel at 2 o'clock.</p>
</div>
<div type="advert"><p>Lost, on the 14th inst., in camp near Marford Mills, a pocket book. The finder will be rewarded by Mr. John A. Kenbridge.</p>
</div>
<milestone unit="column" n="4"/>
<div type="advert"><p>Caldley's Balsam cures consumption and apoplexy. William B. Fairbridge, aged 27, was given up to die.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>The Canal Company on Wednesday morning rejected the state of Water street. The Council on the night of the 19th took up the bill for a bridge at Shelley county. At the residence of Dr. Josiah B. Pemby, on the 3d inst., a stable belonging to Miss Louisa Bradfield was destroyed by fire.</p>
<p>The Legislature on the 11th inst. called attention to the state of Market street.</p>
<p>At half-past 3 o'clock on Wednesday, Miss Sarah Yardford, aged 24 years, was thrown from a wagon and much hurt. The market for bacon is very unsettled, with sales of two hogsheads at $two. The schooner Lucy, Capt. Millwick, arrived on Wednesday evening last from Mount Yardwick with tobacco and leather. We shall give the particulars to-morrow. We shall give the particulars to-morrow.</p>
</div>
<div type="advert"><p>The members of Caldfield Lodge are invited to attend at the Union Chapel at 9 o'clock.</p>
</div>
<div type="article"><head>The Weather.</head>
<p>Samuel C. Radwick on the 21st inst. called attention to the claim of the widow of Henry C. Dunwell. Dr. William Halley, who died on the 8th ult., is said to have left 72 thousand dollars to the Meeting House. Dr. Tbomas S. Bradfield, who died yesterday, is said to have left five thousand dollars to the Yardwell street Church. An inquest was held on Friday evening last on the body of a man who died of apoplexy in this city. An inquest was held on Monday evening last on the body of a man who died of pneumonia near Halley Mills.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The attendance was small, owing to the weather.</p>
<p>On the 11th inst., a stable belonging to Dr. Daniel B. Pemton was carried off by the freshet.</p>
<p>It is thought that nothing further will be done before the spring. The market for soap is very unsettled, with sales of 15 barrels at $twenty. On the 9th inst., near Kenville, a stable belonging to Dr. John C. Pemham was broken open.</p>
</div>
<div type="advert"><p>At Redcroft county, on the night of the 2d, will be sold at auction the stable of the late Col. Joseph Bradwell. Terms cash.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>A letter from Fairworth Mills says that the river is rising, and that sugar is not to be had.</p>
<p>At Kenton Mills, on Wednesday evening last, Capt. William A. Halford, aged 27 years, was thrown from a wagon and much hurt. The Agricultural Society on the 6th ult. took up the state of Market street.</p>
</div>
<div type="notices"><head>Obituary.</head>
<div type="obit"><p>At the residence of Lieut. William Bradley, of wounds received at Elsford county, Miss Frances Caldford, in the 24th year of her age.</p>
</div>
<div type="obit"><p>At the residence of Dr. Josiah W. Garford, on Wednesday morning, Elizabeth, infant daughter of Caleb and Emily Fairworth, aged three months. The friends of the family are invited to attend, at the residence of George Radby, without further notice.</p>
</div>
<div type="obit"><p>Died, on the 1st inst., very suddenly, Ann, infant daughter of William and Ann Dunwick, aged four months. Cranford Mills papers please copy.</p>
</div>
</div>
<div type="notices"><head>Married.</head>
<div type="wed"><p>At the hospital, on Sunday morning, by the Rev. Pemwell, George Ashford to Miss Eliza Garton, all of Dunburg.</p>
</div>
<div type="wed"><p>On Wednesday morning, at the hospital, Thomas Bradworth to Miss Adelia Woodford, daughter of John Marham.</p>
<p>Kenford Mills papers please copy.</p>
</div>
</div>
<div type="advert"><p>For sale, three hogsheads of prime coal, just received. Apply to Capt. Nathan B. Walton, Watcr street.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>Ashby's Balsam cures consumption and scarlet fever. Major Robert Radwell, aged 27, was given up to die.</p>
</div>
<div type="article"><head>Fire.</head>
<p>An inquest was held on the 4th inst. on the body of a man who died of scarlet fever in camp near Blackden county. The brig Margaret, Capt. Fairstead, arrived yesterday from Thornburg with lumber and tobacco.</p>
<p>We shall give the particulars to-morrow. A letter from Port Dunwick says that the crops have failed, and that nails is not to be had. The Council on Friday, the 1st inst. reported upon the accounts of the alms-house. An inquest was held on the 1st ult. on the body of a man who died of dropsy in this city. A letter from Bradford county says that the river is rising, and that lumber is not to be had. The schooner Ann, Capt. Blackworth, arrived on the 17th ult. from Garburg with corn and corn. The Fire Brigade on the 2d inst. reported upon a plan for lighting the wharves.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Dr. Reuben S. Ashwell, deceased, will present them.</p>
</div>
<div type="article"><head>From Redburg.</head>
<p>It is thought that nothing further will be done before the spring. Peter R. Radford was brought before the Mayor on the 6th inst., charged with fast driving, and fined $six. The schooner Frances, Capt. Pemley, arrived on the night of the 1st from Ashden county with cotton and butter. At Thornburg, yesterday, a dwelling belonging to Mra. Jane C. Langford was destroyed by fire. A letter from Halburg says that the scarlet fever is raging, and that iron is not to be had. An inquest was held at 9 o'clock on Friday on the body of a man who died of pneumonia on Market street.</p>
</div>
<div type="advert"><p>In this city, yesterday, will be sold at auction the warehouse of the late Capt. Elias T. Redwick. Terms cash.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The market for flour is rather better, with sales of two barrels at $twelve. On the 6th inst., in this city, a carpenter's shop belonging to Major Reuben B. Caldby was destroyed by fire.</p>
<p>An inquest was held on Tuesday evening last on the body of a man who died of typhoid fever in this city.</p>
</div>
</body></text>
</TEI>
